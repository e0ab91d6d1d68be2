package dev.tempter.internal.write;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.work.Answer;
import java.util.Arrays;
import org.agrona.AsciiEncoding;
import org.jspecify.annotations.Nullable;

/**
 * Writes the records of sifted cases that differ only in their number, their id and their sifting, by copying what the format wrote
 * for the first of each kind. One thread owns it.
 */
final class RecordTemplates {

    private final RecordFormat format;
    private final byte[] lead;

    /** By sifting: the fields from the verdict on. */
    private final byte[] @Nullable [] tails = new byte[1 << Byte.SIZE][];

    /** The lead with the latest number, which is counted up in place. */
    private byte[] head = {};

    private long headNumber = -1;

    RecordTemplates(RecordFormat format) {
        this.format = format;
        lead = format.lead();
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
        int index = from;
        for (byte[] tail; index < to && (tail = tails[siftings[index] & 0xFF]) != null; index++) {
            long number = firstNumber + index - from;
            if (number == headNumber + 1 && head[head.length - 1] != '9') {
                head[head.length - 1]++;
            } else {
                renumber(number);
            }
            headNumber = number;
            format.putId(out.put(head), cases.labels(), index);
            out.put(tail);
        }
        return index;
    }

    private void renumber(long number) {
        int length = lead.length + AsciiEncoding.digitCount(number);
        head = head.length == length ? head : Arrays.copyOf(lead, length);
        long rest = number;
        for (int at = length - 1; at >= lead.length; at--, rest /= 10) {
            head[at] = (byte) ('0' + rest % 10);
        }
    }
}
