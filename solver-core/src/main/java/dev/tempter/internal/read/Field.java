package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** The text of one field of a record, as bytes. The libraries hand it over as characters, and it is reused for each record. */
final class Field {
    private static final int USUAL_BYTES = 256;

    byte[] bytes = new byte[USUAL_BYTES];
    int length;

    /** Appends characters that each stand for a byte; returns the union of their bits. */
    int append(char[] characters, int from, int count) {
        byte[] room = reserve(count);
        int union = 0;
        int end = length;
        for (int at = from; at != from + count; at++) {
            room[end++] = (byte) characters[at];
            union |= characters[at];
        }
        length += count;
        return union;
    }

    void append(byte[] text, int from, int to) {
        System.arraycopy(text, from, reserve(to - from), length, to - from);
        length += to - from;
    }

    void append(String text) {
        byte[] encoded = text.getBytes(UTF_8);
        append(encoded, 0, encoded.length);
    }

    void append(char ascii) {
        reserve(1)[length++] = (byte) ascii;
    }

    /** Makes line ends of all spaces and tabs; returns whether there were any. */
    boolean breakAtSpaces() {
        boolean any = false;
        for (int at = 0; at < length; at++) {
            // What is left of a no-break space is the line end U+0085.
            boolean noBreak = bytes[at] == (byte) 0xA0 && at > 0 && bytes[at - 1] == (byte) 0xC2;
            if (bytes[at] == ' ' || bytes[at] == '\t' || noBreak) {
                bytes[at] = (byte) (noBreak ? 0x85 : '\n');
                any = true;
            }
        }
        return any;
    }

    /** One huge record must not stay in memory. */
    void release() {
        bytes = bytes.length > Lexer.MAX_BYTES ? new byte[USUAL_BYTES] : bytes;
        length = 0;
    }

    private byte[] reserve(int more) {
        // The lexer reads a word at a time.
        if (length + more + Long.BYTES > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(length + more + Long.BYTES, bytes.length * 3 / 2));
        }
        return bytes;
    }

    @Override
    public String toString() {
        return new String(bytes, 0, length, UTF_8);
    }
}
