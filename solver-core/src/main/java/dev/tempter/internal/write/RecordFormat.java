package dev.tempter.internal.write;

import dev.tempter.Verdict;
import dev.tempter.internal.cases.Labels;
import dev.tempter.internal.read.Quoting;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Question;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** JSON lines and CSV, which have the same fields. One with no value is {@code null} in JSON and empty in CSV. */
final class RecordFormat implements Format {

    private enum Field {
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

        private final String label = name().toLowerCase(Locale.ROOT);
        private final String jsonKey = (ordinal() == 0 ? "{\"" : ",\"") + label + "\":";

        boolean appearsIn(Style style) {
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
    }

    private final boolean json;
    private final String quote;
    private final boolean ids;
    private final byte[] lead;
    private final Field[] tail;

    RecordFormat(Style style, String file) {
        json = style.syntax() == Style.Syntax.JSONL;
        ids = style.ids();
        quote = json ? "\"" : "";
        tail = fieldsOf(style).filter(field -> field.compareTo(Field.ID) > 0).toArray(Field[]::new);
        LineBuffer first = new LineBuffer().put(json ? Field.FILE.jsonKey : "");
        text(first, file);
        first.put(json ? Field.CASE.jsonKey : ",");
        lead = Arrays.copyOf(first.array(), first.length());
    }

    static String csvHeading(Style style) {
        return fieldsOf(style).map(field -> field.label).collect(Collectors.joining(",", "", "\n"));
    }

    private static Stream<Field> fieldsOf(Style style) {
        return Stream.of(Field.values()).filter(field -> field.appearsIn(style));
    }

    @Override
    public void line(LineBuffer out, @Nullable Answer answer, Details details) {
        out.put(lead).putNumber(details.caseNumber);
        putId(out, details.cases.labels(), details.index);
        putTail(out, answer, details);
    }

    /** What stands before the number of a case. */
    byte[] lead() {
        return lead;
    }

    /** Only a case that came as a record has a label, and the field. */
    void putId(LineBuffer out, Labels labels, int index) {
        if (!ids || labels.isEmpty()) {
            return;
        }
        byte[] bytes = labels.array();
        int value = labels.start(index, Labels.JSON_ID);
        int from = labels.start(index, Labels.TEXT_ID);
        int to = labels.start(index, Labels.TEXT_ID + 1);
        key(out, Field.ID);
        if (json && value < from) {
            out.put(bytes, value, from);
        } else if (json && from < to && Quoting.isPlain(bytes, from, to)) {
            out.put('"').put(bytes, from, to).put('"');
        } else if (!json && CsvField.isPlain(bytes, from, to)) {
            out.put(bytes, from, to);
        } else {
            text(out, labels.text(index, Labels.TEXT_ID));
        }
    }

    /** The fields from the verdict on, in which nothing tells one case from another. */
    void putTail(LineBuffer out, @Nullable Answer answer, Details details) {
        for (Field field : tail) {
            key(out, field);
            if (field == Field.V) {
                out.putNumber(Style.RECORD_VERSION);
            } else if (field == Field.REASON) {
                text(out, reason(answer, details));
            } else if (field == Field.VERDICT) {
                word(out, answer == null ? "ERROR" : answer.verdict().name());
            } else if (answer != null && hasValue(field, answer, details)) {
                value(out, field, answer, details);
            } else {
                text(out, "");
            }
        }
        out.put(json ? "}\n" : "\n");
    }

    private static boolean hasValue(Field field, Answer answer, Details details) {
        return switch (field) {
            case STEPS -> details.blankSteps >= 0;
            case LONGEST -> Values.longest(answer) >= 0;
            case BOUND -> Values.bound(answer) >= 0;
            case WALK -> Values.hasWalk(answer);
            case LENGTHS, COUNT, COUNTS -> answer.verdict() != Verdict.UNKNOWN;
            default -> true;
        };
    }

    /** Counts are strings in JSON, where many readers would round a large number. */
    private void value(LineBuffer out, Field field, Answer answer, Details details) {
        switch (field) {
            case STAGE -> word(out, answer.stage().label());
            case NODES -> out.putNumber(details.nodes);
            case NANOS -> out.putNumber(details.nanos);
            case STEPS -> out.putNumber(details.blankSteps);
            case LONGEST -> out.putNumber(Values.longest(answer));
            case BOUND -> out.putNumber(Values.bound(answer));
            case WALK -> details.putMoves(out.put(quote)).put(quote);
            case COUNT -> Values.putTotal(out.put(quote), answer).put(quote);
            case COUNTS ->
                out.put(json ? "{" + Values.counts(answer, quote, ",") + "}" : Values.counts(answer, "", " "));
            default -> lengths(out, answer);
        }
    }

    private void lengths(LineBuffer out, Answer answer) {
        if (json) {
            Values.putLengths(out.put('['), answer, ',').put(']');
        } else {
            Values.putLengths(out, answer, ' ');
        }
    }

    private static String reason(@Nullable Answer answer, Details details) {
        if (answer == null) {
            return details.cases.labels().text(details.index, Labels.FAULT);
        }
        return details.stop == null || answer.verdict() != Verdict.UNKNOWN
                ? ""
                : details.stop.name().toLowerCase(Locale.ROOT);
    }

    private void key(LineBuffer out, Field field) {
        if (json) {
            out.put(field.jsonKey);
        } else {
            out.put(',');
        }
    }

    /** An empty text is no value. */
    private void text(LineBuffer out, String text) {
        if (!text.isEmpty()) {
            out.append(json ? Quoting.json(text) : CsvField.of(text));
        } else if (json) {
            out.put("null");
        }
    }

    private void word(LineBuffer out, String word) {
        if (json) {
            out.put('"').put(word).put('"');
        } else {
            out.put(word);
        }
    }
}
