package dev.tempter.internal.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.cases.Label;
import dev.tempter.internal.read.Quoting;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Question;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
    private final Field[] fields;
    private final byte[] file;
    private final Question question;

    RecordFormat(Style style, String name) {
        json = style.syntax() == Style.Syntax.JSONL;
        fields = fieldsOf(style);
        question = style.question();
        file = (json ? Quoting.json(name) : Quoting.csv(name)).getBytes(UTF_8);
    }

    static String csvHeading(Style style) {
        return Stream.of(fieldsOf(style)).map(field -> field.label).collect(Collectors.joining(",", "", "\n"));
    }

    private static Field[] fieldsOf(Style style) {
        return Stream.of(Field.values()).filter(field -> field.appearsIn(style)).toArray(Field[]::new);
    }

    @Override
    public void answer(LineBuffer out, Answer answer, Details details) {
        String reason = details.stop == null ? "" : details.stop.name().toLowerCase(Locale.ROOT);
        for (Field field : fields) {
            if (!begin(out, field, details, reason)) {
                continue;
            }
            switch (field) {
                case VERDICT -> word(out, answer.verdict().name());
                case STAGE -> word(out, answer.stage().label());
                case NODES -> out.putNumber(details.nodes);
                case NANOS -> out.putNumber(details.nanos);
                case LONGEST ->
                    numberOrNothing(
                            out, answer instanceof Answer.Longest longest ? longest.found() : longestOf(answer));
                case BOUND ->
                    numberOrNothing(
                            out, answer instanceof Answer.Longest longest ? longest.bound() : longestOf(answer));
                case WALK -> walk(out, answer, details);
                default -> collection(out, field, answer);
            }
        }
        out.put(json ? "}\n" : "\n");
    }

    @Override
    public void error(LineBuffer out, Details details) {
        for (Field field : fields) {
            if (!begin(out, field, details, details.label == null ? "" : details.label.fault())) {
                continue;
            }
            if (field == Field.VERDICT) {
                word(out, "ERROR");
            } else {
                nothing(out);
            }
        }
        out.put(json ? "}\n" : "\n");
    }

    @Override
    public int blankWalk(LineBuffer out, int steps, Details details) {
        int firstMove = 0;
        for (Field field : fields) {
            if (!begin(out, field, details, "")) {
                continue;
            }
            switch (field) {
                case VERDICT -> word(out, Verdict.YES.name());
                case STEPS -> out.putNumber(steps);
                default -> {
                    firstMove = out.put(quote()).skip(steps);
                    out.put(quote());
                }
            }
        }
        out.put(json ? "}\n" : "\n");
        return firstMove;
    }

    /** Writes what comes before a value, and the value too if no answer affects it; returns whether one is still due. */
    private boolean begin(LineBuffer out, Field field, Details details, String reason) {
        if (field == Field.REASON && json && reason.isEmpty()) {
            return false;
        }
        if (json) {
            out.put(field.jsonKey);
        } else if (field != Field.FILE) {
            out.put(',');
        }
        switch (field) {
            case FILE -> out.put(file);
            case CASE -> out.putNumber(details.caseNumber);
            case ID -> {
                Label label = requireNonNull(details.label);
                out.put((json ? label.jsonId() : Quoting.csv(label.textId())).getBytes(UTF_8));
            }
            case REASON -> out.put((json ? Quoting.json(reason) : Quoting.csv(reason)).getBytes(UTF_8));
            case V -> out.putNumber(Style.RECORD_VERSION);
            default -> {
                return true;
            }
        }
        return false;
    }

    private void walk(LineBuffer out, Answer answer, Details details) {
        if (TextFormat.hasWalk(answer)) {
            details.putMoves(out.put(quote())).put(quote());
        } else {
            nothing(out);
        }
    }

    /** Counts are strings in JSON, where many readers would round a large number. */
    private void collection(LineBuffer out, Field field, Answer answer) {
        if (answer.verdict() == Verdict.UNKNOWN) {
            nothing(out);
        } else if (answer instanceof Answer.InWord word && question == Question.COUNT) {
            out.put(quote()).putNumber(word.value()).put(quote());
        } else if (answer instanceof Answer.InWord word) {
            out.put(json ? "[" : "");
            if (word.value() != 0) {
                out.putLengths(word.value(), json ? ',' : ' ');
            }
            out.put(json ? "]" : "");
        } else if (answer instanceof Answer.Total total) {
            word(out, total.count().toString());
        } else if (answer instanceof Answer.Counts counts && field == Field.COUNT) {
            word(out, counts.total().toString());
        } else if (answer instanceof Answer.Counts counts) {
            out.put(json ? "{" + TextFormat.counts(counts, "\"", ",") + "}" : TextFormat.counts(counts, "", " "));
        } else if (answer instanceof Answer.AllLengths lengths) {
            TextFormat.lengths(out.put(json ? "[" : ""), lengths, json ? ',' : ' ');
            out.put(json ? "]" : "");
        }
    }

    private static int longestOf(Answer inWord) {
        return Lengths.maxOfBits(((Answer.InWord) inWord).value());
    }

    /** What stands before the number of a case. */
    byte[] lead() {
        LineBuffer lead = new LineBuffer();
        lead.put(json ? Field.FILE.jsonKey : "").put(file).put(json ? Field.CASE.jsonKey : ",");
        return Arrays.copyOf(lead.array(), lead.length());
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
