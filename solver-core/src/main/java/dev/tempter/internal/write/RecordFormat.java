package dev.tempter.internal.write;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Labels;
import dev.tempter.internal.read.Quoting;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Sifting;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** JSON lines and CSV, which have the same fields. One with no value is {@code null} in JSON and empty in CSV. */
final class RecordFormat extends Format {

    private final boolean json;
    private final String quote;
    private final Field[] tail;

    /** By sifting: the fields from the verdict on, where they are the same for all cases that have it. */
    private final byte[] @Nullable [] tails = new byte[1 << Byte.SIZE][];

    /** The fields up to the number of the latest case, which is counted up in place. */
    private final LineBuffer head = new LineBuffer();

    private @Nullable String headFile;
    private int numberAt;
    private long headNumber;

    RecordFormat(Style style, Walk walk) {
        super(style, walk);
        json = style.syntax() == Style.Syntax.JSONL;
        quote = json ? "\"" : "";
        tail = Field.of(style).filter(field -> field.compareTo(Field.ID) > 0).toArray(Field[]::new);
    }

    @Override
    void line(LineBuffer out, @Nullable Answer answer, long caseNumber) {
        putHead(out, caseNumber);
        int first = out.length();
        putTail(out, answer);
        byte sifting = cases.siftings()[index];
        boolean saysAll = Sifting.yesBit(sifting) == 0 || (style.question() == Question.SOLVE && !style.walks());
        if (Sifting.isDecided(sifting) && saysAll) {
            tails[sifting & 0xFF] = Arrays.copyOfRange(out.array(), first, out.length());
        }
    }

    /** Copies what {@link #line} wrote for an earlier case of the same kind. */
    @Override
    int siftedLines(LineBuffer out, CaseList list, int from, int to, long firstNumber) {
        cases = list;
        byte[] siftings = list.siftings();
        index = from;
        for (byte[] known; index < to && (known = tails[siftings[index] & 0xFF]) != null; index++) {
            putHead(out, firstNumber + index - from);
            out.put(known);
        }
        return index;
    }

    private void putHead(LineBuffer out, long number) {
        if (number == headNumber + 1 && file.equals(headFile) && head.array()[head.length() - 1] != '9') {
            head.array()[head.length() - 1]++;
        } else {
            renewHead(number);
        }
        headNumber = number;
        out.put(head.array(), 0, head.length());
        // Only a case that came as a record has a label.
        if (style.ids() && !cases.labels().isEmpty()) {
            putId(out, cases.labels());
        }
    }

    private void renewHead(long number) {
        if (!file.equals(headFile)) {
            headFile = file;
            head.clear();
            text(head.put(json ? Field.FILE.jsonKey : ""), file);
            key(head, Field.CASE);
            numberAt = head.length();
        }
        head.cutTo(numberAt);
        head.putNumber(number);
    }

    private void putId(LineBuffer out, Labels labels) {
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
    private void putTail(LineBuffer out, @Nullable Answer answer) {
        for (Field field : tail) {
            key(out, field);
            if (field == Field.V) {
                out.putNumber(Style.RECORD_VERSION);
            } else if (field == Field.REASON) {
                text(out, reason(answer));
            } else if (field == Field.VERDICT) {
                word(out, answer == null ? "ERROR" : answer.verdict().name());
            } else if (answer != null && hasValue(field, answer)) {
                value(out, field, answer);
            } else {
                text(out, "");
            }
        }
        out.put(json ? "}\n" : "\n");
    }

    private boolean hasValue(Field field, Answer answer) {
        return switch (field) {
            case STEPS -> blankSteps >= 0;
            case LONGEST -> Values.longest(answer) >= 0;
            case BOUND -> Values.bound(answer) >= 0;
            case WALK -> Values.hasWalk(answer);
            case LENGTHS, COUNT, COUNTS -> answer.verdict() != Verdict.UNKNOWN;
            default -> true;
        };
    }

    /** Counts are strings in JSON, where many readers would round a large number. */
    private void value(LineBuffer out, Field field, Answer answer) {
        switch (field) {
            case STAGE -> word(out, answer.stage().label());
            case NODES -> out.putNumber(nodes);
            case NANOS -> out.putNumber(nanos);
            case STEPS -> out.putNumber(blankSteps);
            case LONGEST -> out.putNumber(Values.longest(answer));
            case BOUND -> out.putNumber(Values.bound(answer));
            case WALK -> putMoves(out.put(quote)).put(quote);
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

    private String reason(@Nullable Answer answer) {
        if (answer == null) {
            return cases.labels().text(index, Labels.FAULT);
        }
        return stop == null || answer.verdict() != Verdict.UNKNOWN
                ? ""
                : stop.name().toLowerCase(Locale.ROOT);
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
