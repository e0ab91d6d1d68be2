package dev.tempter.internal.format;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.internal.board.Walk;
import dev.tempter.internal.policy.Screen;
import java.util.Arrays;
import org.agrona.AsciiEncoding;

/** A reusable buffer of output. */
public final class LineBuffer {
    private static final int NO = 'O' << 8 | 'N';
    private static final int YES = 'E' << 8 | 'Y';
    private static final int NO_BYTES = "NO\n".length();
    private static final byte[] NOS = "NO\n".repeat(Screen.BLOCK).getBytes(US_ASCII);
    private byte[] bytes = new byte[256];
    private int length;

    public void clear() {
        length = 0;
    }

    public byte[] array() {
        return bytes;
    }

    public int length() {
        return length;
    }

    public LineBuffer put(char ascii) {
        reserve(1)[length++] = (byte) ascii;
        return this;
    }

    public LineBuffer put(String ascii) {
        byte[] room = reserve(ascii.length());
        for (int i = 0; i < ascii.length(); i++) {
            room[length + i] = (byte) ascii.charAt(i);
        }
        length += ascii.length();
        return this;
    }

    public LineBuffer put(byte[] source) {
        System.arraycopy(source, 0, reserve(source.length), length, source.length);
        length += source.length;
        return this;
    }

    /** A number that is not negative, in decimal. */
    public LineBuffer putNumber(long number) {
        int digits = AsciiEncoding.digitCount(number);
        byte[] room = reserve(digits);
        long rest = number;
        for (int at = length + digits - 1; at >= length; at--, rest /= 10) {
            room[at] = (byte) ('0' + rest % 10);
        }
        length += digits;
        return this;
    }

    public LineBuffer putMoves(Walk walk, int columns) {
        byte[] room = reserve(walk.steps());
        for (int step = 0; step < walk.steps(); step++) {
            room[length + step] = (byte) walk.move(step, columns);
        }
        length += walk.steps();
        return this;
    }

    /** Up to {@link Screen#BLOCK} lines of NO, the commonest line of all. */
    public void putNos(int lines) {
        // Copying them all is quicker than a copy whose length cannot be predicted.
        System.arraycopy(NOS, 0, reserve(NOS.length), length, NOS.length);
        length += NO_BYTES * lines;
    }

    /** The word YES or NO, with no branch on which. */
    void putVerdict(boolean yes) {
        int isYes = yes ? 1 : 0;
        byte[] room = reserve(3);
        int letters = NO ^ ((NO ^ YES) & -isYes);
        room[length] = (byte) letters;
        room[length + 1] = (byte) (letters >> 8);
        room[length + 2] = 'S';
        length += 2 + isYes;
    }

    private byte[] reserve(int more) {
        if (length + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, length + more));
        }
        return bytes;
    }
}
