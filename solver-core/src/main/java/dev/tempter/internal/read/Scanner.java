package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import org.jspecify.annotations.Nullable;

/** A cursor over a stretch of UTF-8, which moves by symbols or by lines and counts the line ends that it passes. */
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

    /** A cursor over a whole text. */
    static Scanner of(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return new Scanner().open(bytes, 0, bytes.length, Ending.END_OF_INPUT);
    }

    Scanner open(byte[] bytes, int from, int to, Ending follows) {
        text = bytes;
        limit = to;
        ending = follows;
        moveTo(from, 0);
        return this;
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

    /** The start of the first line after an offset, or {@link Cuts#NONE}. */
    static int lineAfter(byte[] text, int from, int limit) {
        for (int at = from; at + 1 < limit; at++) {
            if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) {
                return at + 1;
            }
        }
        return Cuts.NONE;
    }

    /** Moves past the next LF, CRLF or CR; returns where the line's text ends, or -1 at the end of the input. */
    int skipLine() {
        int end = endOfLine();
        if (end == limit || (end + 1 == limit && text[end] == '\r' && ending == Ending.UNKNOWN)) {
            requireEndOfInput();
        }
        if (at == limit) {
            return -1;
        }
        at = Math.min(limit, end + (end + 1 < limit && text[end] == '\r' && text[end + 1] == '\n' ? 2 : 1));
        line += end < limit ? 1 : 0;
        return end;
    }

    private int endOfLine() {
        int end = at;
        while (end < limit && (text[end] > '\r' || (text[end] != '\n' && text[end] != '\r'))) {
            end++;
        }
        return end;
    }

    /** The next line, without its end and any byte-order mark; null at the end of the input. */
    @Nullable
    String nextLine() {
        int from = at;
        int end = skipLine();
        String read = end < 0 ? null : string(from, end);
        return read != null && read.startsWith("\uFEFF") ? read.substring(1) : read;
    }

    @Nullable
    String peekLine() {
        int offset = at;
        int lineEnds = line;
        String read = nextLine();
        moveTo(offset, lineEnds);
        return read;
    }

    /** The rest of the stretch. */
    InputStream rest() {
        return new ByteArrayInputStream(text, at, limit - at);
    }

    boolean isUtf8(int from, int to) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer bytes = ByteBuffer.wrap(text, from, to - from);
        CharBuffer room = CharBuffer.allocate(1024);
        CoderResult result;
        do {
            result = decoder.decode(bytes, room.clear(), true);
        } while (result.isOverflow());
        return !result.isError();
    }

    /** A fault's reason, and the cause behind it if the item that began at an offset is in another encoding. */
    String explain(Malformed fault, int from) {

        return isUtf8(from, Math.max(from, at + (at < limit && codePoint == REPLACEMENT ? width : 0)))
                ? fault.reason()
                : fault.reason() + "; the text is not in UTF-8, so convert it, as with iconv -f WINDOWS-1252 -t UTF-8";
    }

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
        codePoint = REPLACEMENT;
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
