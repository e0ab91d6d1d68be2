package dev.tempter.internal.write;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.work.Answer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes the records of sifted cases that differ only in their number, their id and their sifting, by copying what the format wrote
 * for the first of each kind. One thread owns it.
 */
final class RecordTemplates {

    private final RecordFormat format;

    /** By sifting: the fields from the verdict on. */
    private final byte[] @Nullable [] tails = new byte[1 << Byte.SIZE][];

    /** The lead with the latest number, which is counted up in place. */
    private final LineBuffer head = new LineBuffer();

    private long headNumber = -1;

    RecordTemplates(RecordFormat format) {
        this.format = format;
    }

    boolean isFor(Format other) {
        return format.equals(other);
    }

    /** Takes the record of an answer as the one for all cases of its sifting. */
    void learn(byte sifting, Answer answer, Format.Details details) {
        LineBuffer tail = new LineBuffer();
        format.putTail(tail, answer, details);
        tails[sifting & 0xFF] = Arrays.copyOf(tail.array(), tail.length());
    }

    /** Writes records from an index on, as far as their kinds are known; returns the index after them. */
    int write(CaseList cases, int from, int to, long firstNumber, LineBuffer out) {
        byte[] siftings = cases.siftings();
        boolean labelled = !cases.labels().isEmpty();
        int index = from;
        for (byte[] tail; index < to && (tail = tails[siftings[index] & 0xFF]) != null; index++) {
            long number = firstNumber + index - from;
            if (number == headNumber + 1 && head.array()[head.length() - 1] != '9') {
                head.array()[head.length() - 1]++;
            } else {
                head.clear();
                head.put(format.lead()).putNumber(number);
            }
            headNumber = number;
            out.put(head.array(), head.length());
            if (labelled) {
                format.putId(out, cases.labels(), index);
            }
            out.put(tail);
        }
        return index;
    }
}
