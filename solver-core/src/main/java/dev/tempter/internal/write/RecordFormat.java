package dev.tempter.internal.write;

import static java.nio.charset.StandardCharsets.UTF_8;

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
    private final boolean ids;
    private final Question question;
    private final byte[] lead;
    private final Field[] tail;

    RecordFormat(Style style, String file) {
        json = style.syntax() == Style.Syntax.JSONL;
        ids = style.ids();
        question = style.question();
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
        putId(out, details.labels, details.index);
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
        byte[] bytes = labels.bytes();
        int value = labels.start(index, Labels.JSON_ID);
        int from = labels.start(index, Labels.TEXT_ID);
        int to = labels.start(index, Labels.TEXT_ID + 1);
        if (!json) {
            CsvField.put(out.put(','), bytes, from, to);
        } else if (value < from) {
            out.put(Field.ID.jsonKey).put(bytes, value, from);
        } else if (from < to && Quoting.isPlain(bytes, from, to)) {
            out.put(Field.ID.jsonKey).put('"').put(bytes, from, to).put('"');
        } else {
            text(out.put(Field.ID.jsonKey), labels.get(index).textId());
        }
    }

    /** The fields from the verdict on, in which nothing tells one case from another. */
    void putTail(LineBuffer out, @Nullable Answer answer, Details details) {
        for (Field field : tail) {
            out.put(json ? field.jsonKey : ",");
            if (field == Field.V) {
                out.putNumber(Style.RECORD_VERSION);
            } else if (field == Field.REASON) {
                text(out, reason(answer, details));
            } else if (answer != null) {
                value(out, field, answer, details);
            } else if (field == Field.VERDICT) {
                word(out, "ERROR");
            } else {
                nothing(out);
            }
        }
        out.put(json ? "}\n" : "\n");
    }

    private void value(LineBuffer out, Field field, Answer answer, Details details) {
        switch (field) {
            case VERDICT -> word(out, answer.verdict().name());
            case STAGE -> word(out, answer.stage().label());
            case NODES -> out.putNumber(details.nodes);
            case NANOS -> out.putNumber(details.nanos);
            case STEPS -> numberOrNothing(out, details.blankSteps);
            case LONGEST -> numberOrNothing(out, Values.longest(answer));
            case BOUND -> numberOrNothing(out, Values.bound(answer));
            case WALK -> walk(out, answer, details);
            default -> collection(out, field, answer);
        }
    }

    private static String reason(@Nullable Answer answer, Details details) {
        if (answer == null) {
            return details.labels.isEmpty()
                    ? ""
                    : details.labels.get(details.index).fault();
        }
        return details.stop == null || answer.verdict() != Verdict.UNKNOWN
                ? ""
                : details.stop.name().toLowerCase(Locale.ROOT);
    }

    private void text(LineBuffer out, String text) {
        if (text.isEmpty()) {
            nothing(out);
        } else {
            out.put((json ? Quoting.json(text) : CsvField.of(text)).getBytes(UTF_8));
        }
    }

    private void walk(LineBuffer out, Answer answer, Details details) {
        if (Values.hasWalk(answer)) {
            details.putMoves(out.put(quote())).put(quote());
        } else {
            nothing(out);
        }
    }

    /** Counts are strings in JSON, where many readers would round a large number. */
    private void collection(LineBuffer out, Field field, Answer answer) {
        if (answer.verdict() == Verdict.UNKNOWN) {
            nothing(out);
        } else if (field == Field.COUNT) {
            Values.putTotal(out.put(quote()), answer).put(quote());
        } else if (field == Field.COUNTS) {
            out.put(json ? "{" + Values.counts(answer, "\"", ",") + "}" : Values.counts(answer, "", " "));
        } else if (json) {
            Values.putLengths(out.put('['), answer, ',').put(']');
        } else {
            Values.putLengths(out, answer, ' ');
        }
    }

    private void numberOrNothing(LineBuffer out, int number) {
        if (number >= 0) {
            out.putNumber(number);
        } else {
            nothing(out);
        }
    }

    private void word(LineBuffer out, String word) {
        if (json) {
            out.put('"').put(word).put('"');
        } else {
            out.put(word);
        }
    }

    private void nothing(LineBuffer out) {
        out.put(json ? "null" : "");
    }

    private String quote() {
        return json ? "\"" : "";
    }
}
