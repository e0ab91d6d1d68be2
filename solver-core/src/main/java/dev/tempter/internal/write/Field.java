package dev.tempter.internal.write;

import dev.tempter.internal.work.Question;
import java.util.Locale;
import java.util.stream.Stream;

/** The fields of JSON Lines and CSV, in their order. */
enum Field {
    FILE,
    CASE,
    ID,
    VERDICT,
    LENGTHS,
    LONGEST,
    BOUND,
    COUNT,
    COUNTS,
    STEPS,
    WALK,
    STAGE,
    NODES,
    NANOS,
    REASON,
    V;

    final String label = name().toLowerCase(Locale.ROOT);
    final String jsonKey = (ordinal() == 0 ? "{\"" : ",\"") + label + "\":";

    private boolean appearsIn(Style style) {
        Question question = style.question();
        return switch (this) {
            case LENGTHS -> question == Question.LENGTHS;
            case LONGEST, BOUND -> question == Question.LONGEST;
            case COUNT -> question == Question.COUNT || question == Question.COUNT_TOTAL;
            case COUNTS -> question == Question.COUNT_BY_LENGTH;
            case STEPS -> question == Question.WALKS;
            case WALK -> style.walks();
            case STAGE, NODES -> question != Question.WALKS;
            case NANOS -> style.times();
            case ID -> style.ids();
            // Readers of CSV may go by position, so it has this column only where it has that of ids.
            case REASON -> style.ids() || style.syntax() == Style.Syntax.JSONL;
            default -> true;
        };
    }

    static Stream<Field> of(Style style) {
        return Stream.of(values()).filter(field -> field.appearsIn(style));
    }
}
