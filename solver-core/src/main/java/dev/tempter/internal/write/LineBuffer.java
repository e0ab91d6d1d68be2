package dev.tempter.internal.write;

import dev.tempter.internal.cases.Bytes;
import dev.tempter.internal.work.Sifting;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.agrona.AsciiEncoding;

/** A reusable buffer of output. */
public final class LineBuffer extends Bytes {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int NO_LINE = '\n' << 16 | 'O' << 8 | 'N';
    private static final int YES_LINE = '\n' << 24 | 'S' << 16 | 'E' << 8 | 'Y';

    public LineBuffer put(char ascii) {
        append(ascii);
        return this;
    }

    @SuppressWarnings("deprecation") // It is right for ASCII, and the only way to copy a string with no array between.
    public LineBuffer put(String ascii) {
        ascii.getBytes(0, ascii.length(), reserve(ascii.length()), length);
        length += ascii.length();
        return this;
    }

    public LineBuffer put(byte[] source) {
        return put(source, 0, source.length);
    }

    public LineBuffer put(byte[] source, int from, int to) {
        append(source, from, to);
        return this;
    }

    /** Leaves room for so many bytes; returns where it begins. */
    int skip(int count) {
        reserve(count);
        length += count;
        return length - count;
    }

    /** A number that is not negative, in decimal. */
    public LineBuffer putNumber(long number) {
        int first = skip(AsciiEncoding.digitCount(number));
        long rest = number;
        for (int at = length - 1; at >= first; at--, rest /= 10) {
            bytes[at] = (byte) ('0' + rest % 10);
        }
        return this;
    }

    /** The positions of the set bits, in ascending order. */
    LineBuffer putLengths(long bits, char separator) {
        byte[] room = reserve(Integer.BYTES * Long.bitCount(bits));
        int at = length;
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            int number = Long.numberOfTrailingZeros(rest);
            int tens = number * 26 >>> 8;
            int oneDigit = (tens - 1) >>> 31;
            INTS.set(
                    room,
                    at,
                    (separator << 16 | ('0' + number - 10 * tens) << 8 | ('0' + tens)) >>> Byte.SIZE * oneDigit);
            at += 3 - oneDigit;
        }
        length = Math.max(length, at - 1);
        return this;
    }

    /** A line for each case from an index on, as far as they are sifted; returns the index after them. */
    int putVerdicts(byte[] siftings, int from, int to) {
        byte[] room = reserve(Integer.BYTES * (to - from));
        int at = length;
        int index = from;
        for (; index < to && Sifting.isDecided(siftings[index]); index++) {
            // With no branch on which it is.
            int yes = Sifting.yesBit(siftings[index]);
            INTS.set(room, at, NO_LINE ^ ((NO_LINE ^ YES_LINE) & -yes));
            at += 3 + yes;
        }
        length = at;
        return index;
    }
}
