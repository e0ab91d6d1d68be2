package dev.tempter.internal.write;

import java.util.Arrays;
import org.agrona.AsciiEncoding;
import org.jspecify.annotations.Nullable;

/**
 * Writes the records of sifted cases that differ only in their number and their sifting, by copying what the format wrote
 * for the first of each kind. One thread owns it.
 */
final class RecordTemplates {

    private final RecordFormat format;
    private final byte[] lead;

    /** By sifting: what follows the number. */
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

    /** Takes the record that the format has just written, from an offset on. */
    void learn(byte sifting, long caseNumber, LineBuffer out, int from) {
        int afterNumber = from + lead.length + AsciiEncoding.digitCount(caseNumber);
        tails[sifting & 0xFF] = Arrays.copyOfRange(out.array(), afterNumber, out.length());
    }

    /** Writes records from an index on, as far as their kinds are known; returns the index after them. */
    int write(byte[] siftings, int from, int to, long firstNumber, LineBuffer out) {
        int index = from;
        for (byte[] tail; index < to && (tail = tails[siftings[index] & 0xFF]) != null; index++) {
            long number = firstNumber + index - from;
            if (number == headNumber + 1 && head[head.length - 1] != '9') {
                head[head.length - 1]++;
            } else {
                renumber(number);
            }
            headNumber = number;
            out.put(head).put(tail);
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
