package dev.tempter.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.Verdict;
import dev.tempter.internal.policy.Answer;
import dev.tempter.internal.policy.Question;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** JSON lines and CSV, which have the same fields. One with no value is {@code null} in JSON and empty in CSV. */
final class RecordFormat implements Format {
    /** The version of both formats, which every record states in its field {@code v}. */
    private static final int VERSION = 1;

    private enum Field {
        FILE,
        CASE,
        VERDICT,
        LENGTHS,
        LONGEST,
        BOUND,
        COUNT,
        COUNTS,
        WALK,
        STAGE,
        NODES,
        NANOS,
        V;

        private final String label = name().toLowerCase(Locale.ROOT);

        boolean appearsIn(Style style) {
            Question question = style.question();
            return switch (this) {
                case LENGTHS -> question == Question.LENGTHS;
                case LONGEST, BOUND -> question == Question.LONGEST;
                case COUNT -> question == Question.COUNT;
                case COUNTS -> question == Question.COUNT_BY_LENGTH;
                case WALK -> style.walks();
                case NANOS -> style.times();
                default -> true;
            };
        }
    }

    private final Question question;
    private final boolean json;
    private final Field[] fields;
    private final byte[] file;

    RecordFormat(Style style, String name) {
        question = style.question();
        json = style.syntax() == Style.Syntax.JSONL;
        fields = fieldsOf(style);
        file = (json ? jsonString(name) : csvText(name)).getBytes(UTF_8);
    }

    static String csvHeading(Style style) {
        return Stream.of(fieldsOf(style)).map(field -> field.label).collect(Collectors.joining(",", "", "\n"));
    }

    private static Field[] fieldsOf(Style style) {
        return Stream.of(Field.values()).filter(field -> field.appearsIn(style)).toArray(Field[]::new);
    }

    @Override
    public void answer(LineBuffer out, long caseNumber, Answer answer, int columns, long nodes, long nanos) {
        for (Field field : fields) {
            if (!begin(out, field, caseNumber)) {
                continue;
            }
            switch (field) {
                case VERDICT -> word(out, answer.verdict().name());
                case STAGE -> word(out, answer.stage().label());
                case NODES -> out.putNumber(nodes);
                case NANOS -> out.putNumber(nanos);
                case LONGEST -> numberOrNothing(out, answer.longest());
                case BOUND -> numberOrNothing(out, answer.upperBound());
                case WALK -> walk(out, answer, columns);
                default -> collection(out, field, answer);
            }
        }
        out.put(json ? "}\n" : "\n");
    }

    @Override
    public void error(LineBuffer out, long caseNumber) {
        for (Field field : fields) {
            if (!begin(out, field, caseNumber)) {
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

    /** Writes what comes before a value, and the value too if no answer affects it; returns whether one is still due. */
    private boolean begin(LineBuffer out, Field field, long caseNumber) {
        if (json) {
            out.put(field == Field.FILE ? "{\"" : ",\"").put(field.label).put("\":");
        } else if (field != Field.FILE) {
            out.put(',');
        }
        switch (field) {
            case FILE -> out.put(file);
            case CASE -> out.putNumber(caseNumber);
            case V -> out.putNumber(VERSION);
            default -> {
                return true;
            }
        }
        return false;
    }

    private void walk(LineBuffer out, Answer answer, int columns) {
        if (TextFormat.hasWalk(question, answer)) {
            TextFormat.walk(out.put(quote()), answer.walk(), columns);
            out.put(quote());
        } else {
            nothing(out);
        }
    }

    /** Counts are strings in JSON, where many readers would round a large number. */
    private void collection(LineBuffer out, Field field, Answer answer) {
        if (answer.verdict() == Verdict.UNKNOWN) {
            nothing(out);
        } else if (field == Field.COUNT) {
            word(out, TextFormat.count(answer));
        } else if (field == Field.COUNTS) {
            out.put(json ? "{" + TextFormat.counts(answer, "\"", ",") + "}" : TextFormat.counts(answer, "", " "));
        } else {
            TextFormat.lengths(out.put(json ? "[" : ""), answer, json ? ',' : ' ');
            out.put(json ? "]" : "");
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
        out.put(quote()).put(word).put(quote());
    }

    private void nothing(LineBuffer out) {
        out.put(json ? "null" : "");
    }

    private String quote() {
        return json ? "\"" : "";
    }

    private static String jsonString(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            quoted.append(c < ' ' ? String.format("\\u%04x", (int) c) : c == '"' || c == '\\' ? "\\" + c : c);
        }
        return quoted.append('"').toString();
    }

    /** An apostrophe keeps a spreadsheet from running a name as a formula. */
    private static String csvText(String text) {
        String inert = !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
        return inert.chars().anyMatch(c -> ",\"\r\n".indexOf(c) >= 0) ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
    }
}
