package dev.tempter.internal.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** UTF-8 that grows at its end, in an array that is reused. */
public class Bytes {
    protected byte[] bytes = {};
    protected int length;

    public void clear() {
        length = 0;
    }

    public final void cutTo(int kept) {
        length = kept;
    }

    public final byte[] array() {
        return bytes;
    }

    public final int length() {
        return length;
    }

    public final void append(char ascii) {
        reserve(1)[length++] = (byte) ascii;
    }

    public final void append(byte[] source, int from, int to) {
        if (from < to) {
            System.arraycopy(source, from, reserve(to - from), length, to - from);
            length += to - from;
        }
    }

    public final void append(String text) {
        if (!text.isEmpty()) {
            byte[] encoded = text.getBytes(UTF_8);
            append(encoded, 0, encoded.length);
        }
    }

    /** Makes room for so many more bytes, and for a word after them, since the lexer reads a word at a time. */
    protected final byte[] reserve(int more) {
        if (length + more + Long.BYTES > bytes.length) {
            bytes = Arrays.copyOf(bytes, length + Math.max(more, length / 2) + 8 * Long.BYTES);
        }
        return bytes;
    }

    @Override
    public final String toString() {
        return new String(bytes, 0, length, UTF_8);
    }
}
