package dev.tempter.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** Decodes a stretch of bytes into symbols, and counts its lines. */
final class Scanner {
    private static final int REPLACEMENT = 0xFFFD;

    /** By the bytes that a character takes; anything less is an overlong form. */
    private static final int[] LEAST_OF_LENGTH = {0, 0, 0x80, 0x800, 0x10000};

    /** Unwinds the reader when it cannot go on without bytes that lie beyond the stretch. */
    static final class Starved extends RuntimeException {
        private static final long serialVersionUID = 1;

        Starved() {
            super(null, null, false, false);
        }
    }

    private byte[] text = new byte[0];
    private int limit;
    private Ending ending = Ending.END_OF_INPUT;
    private int at;
    private int line;
    private int codePoint;
    private int width;

    void open(byte[] bytes, int from, int to, Ending follows) {
        text = bytes;
        limit = to;
        ending = follows;
        moveTo(from, 0);
    }

    void moveTo(int offset, int lineEnds) {
        at = offset;
        line = lineEnds;
    }

    int offset() {
        return at;
    }

    int line() {
        return line;
    }

    boolean atLimit() {
        return at == limit;
    }

    Ending ending() {
        return ending;
    }

    /** The next symbol, or null at the end of the input. */
    @Nullable
    Symbol peek() {
        if (at == limit) {
            requireEndOfInput();
            return null;
        }
        codePoint = text[at];
        width = 1;
        if (codePoint < 0) {
            decode(codePoint & 0xFF);
        }
        return Symbol.of(codePoint);
    }

    /** The character that {@link #peek} last saw. */
    int codePoint() {
        return codePoint;
    }

    /** Moves past what {@link #peek} returned. */
    void skip(Symbol symbol) {
        if (symbol == Symbol.LINE_END) {
            if (codePoint == '\r' && at + 1 == limit && ending == Ending.UNKNOWN) {
                throw new Starved();
            }
            width += codePoint == '\r' && at + 1 < limit && text[at + 1] == '\n' ? 1 : 0;
            line++;
        }
        at += width;
    }

    int byteAt(int offset) {
        return text[offset];
    }

    String string(int from, int to) {
        return new String(text, from, to - from, UTF_8);
    }

    /** Reads a character of UTF-8; failing that, the no-break space or ellipsis of Windows-1252. */
    private void decode(int first) {
        int length = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
        if (first >= 0xC2 && first < 0xF5) {
            int value = first & (0xFF >> (length + 1));
            int read = 1;
            for (; read < length && continues(at + read); read++) {
                value = value << 6 | (text[at + read] & 0x3F);
            }
            if (read == length) {
                boolean sound = value >= LEAST_OF_LENGTH[length] && Character.isValidCodePoint(value);
                codePoint = sound ? value : REPLACEMENT;
                width = length;
                return;
            }
        }
        codePoint = switch (first) {
            case 0xA0 -> first;
            case 0x85 -> 0x2026;
            default -> REPLACEMENT;
        };
    }

    private boolean continues(int offset) {
        if (offset == limit) {
            requireEndOfInput();
            return false;
        }
        return (text[offset] & 0xC0) == 0x80;
    }

    private void requireEndOfInput() {
        if (ending != Ending.END_OF_INPUT) {
            throw new Starved();
        }
    }
}
