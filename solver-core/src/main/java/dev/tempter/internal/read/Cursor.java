package dev.tempter.internal.read;

import static dev.tempter.internal.read.Words.EACH_BYTE;
import static dev.tempter.internal.read.Words.word;
import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * A place in a stretch of UTF-8, which moves by symbols or by lines and counts the line ends that it passes. The legend's
 * table tells it the {@link Kind} of each byte.
 */
class Cursor {
    /** The most bytes in a token, a line of prose or a gap. */
    static final int MAX_BYTES = 64 * 1024;

    private static final byte[] NO_TEXT = {};
    private static final Legend.Spelling BYTE_ORDER_MARK = new Legend.Spelling("\uFEFF".getBytes(UTF_8), Kind.GAP);

    /** Unwinds the reader when it cannot go on without bytes that lie beyond the stretch. */
    static final class Starved extends RuntimeException {
        private static final long serialVersionUID = 1;

        Starved() {
            super(null, null, false, false);
        }
    }

    final Legend legend;
    final int[] kinds;
    private final char rowEnd;

    byte[] bytes = NO_TEXT;
    int limit;
    Ending ending = Ending.END_OF_INPUT;
    int offset;

    /** How many line ends have been passed. */
    int line;

    /** The bytes of the symbol that was last peeked at. */
    int width;

    /** The delimiters in the latest gap. */
    int delimiters;

    /** @param rowEnd a character that ends lines too, unless it is a cell */
    Cursor(Legend legend, char rowEnd) {
        this.legend = legend;
        this.rowEnd = legend.has(rowEnd) ? '\n' : rowEnd;
        kinds = legend.kinds.clone();
        kinds[this.rowEnd] = Kind.LINE_END;
    }

    /** Lets go of the text, since one huge case must not stay in memory. */
    void close() {
        bytes = NO_TEXT;
    }

    void moveTo(int place, int lineEnds) {
        offset = place;
        line = lineEnds;
    }

    /** The cursor's place, for {@link #reset}. */
    long mark() {
        return (long) line << Integer.SIZE | offset;
    }

    void reset(long mark) {
        moveTo((int) mark, (int) (mark >>> Integer.SIZE));
    }

    boolean atLimit() {
        return offset == limit;
    }

    boolean atCut() {
        return offset == limit && ending == Ending.CUT;
    }

    void requireEndOfInput() {
        if (ending != Ending.END_OF_INPUT) {
            throw new Starved();
        }
    }

    void requireWithinLimit(int from, int atLine, String what) {
        if (offset - from > MAX_BYTES) {
            throw new Malformed(atLine, what + " is longer than the limit of " + MAX_BYTES + " bytes");
        }
    }

    /** The kind of the next symbol. */
    int peek() {
        int kind = offset < limit ? kinds[bytes[offset] & 0xFF] : Kind.LONG;
        width = 1;
        return (kind & Kind.LONG) == 0 ? kind : peekLong();
    }

    private int peekLong() {
        int first = offset < limit ? bytes[offset] & 0xFF : 0;
        width = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : first >= 0xC0 ? 2 : 1;
        if (offset + width > limit) {
            requireEndOfInput();
            width = limit - offset;
        }
        if (width == 0) {
            return Kind.LINE_END;
        }
        for (int index = 0; index < legend.longSymbols.size(); index++) {
            Legend.Spelling symbol = legend.longSymbols.get(index);
            if (symbol.standsAt(bytes, offset, limit)) {
                width = symbol.bytes().length;
                return symbol.kind();
            }
        }
        int character = string(offset, offset + width).codePointAt(0);
        width = character == 0xFFFD ? 1 : width;
        return character == first ? kinds[first] & ~Kind.LONG : Kind.of(character);
    }

    /** Moves past the symbol that was last peeked at, which is no line end. */
    void skip() {
        offset += width;
    }

    /** Moves past the line end that was last peeked at; at the end of the input there is none. */
    void skipLineEnd() {
        line += Integer.signum(width);
        offset += width;
        if (width == 1 && bytes[offset - 1] == '\r') {
            if (offset == limit && ending == Ending.UNKNOWN) {
                throw new Starved();
            }
            offset += offset < limit && bytes[offset] == '\n' ? 1 : 0;
        }
    }

    /** Moves to the next token or line end, and returns the kind of its first symbol. */
    int skipGap() {
        delimiters = 0;
        int kind = peek();
        return (kind & Kind.GAP) == 0 ? kind : skipGap(kind);
    }

    private int skipGap(int first) {
        int kind = first;
        for (int from = offset; (kind & Kind.GAP) != 0; ) {
            delimiters += (kind & Kind.DELIMITER) == 0 ? 0 : 1;
            skip();
            requireWithinLimit(from, line, "a gap");
            // A cut within a line stands before a header.
            kind = atCut() ? Kind.UNKNOWN | Kind.DIGIT : peek();
        }
        return kind;
    }

    /** Moves past any gap, and then past the line's end if that comes next; returns whether it did. */
    boolean skipToNextLine() {
        if (offset < limit && (bytes[offset] == '\n' || bytes[offset] == rowEnd)) {
            moveTo(offset + 1, line + 1);
        } else if (offset == limit) {
            requireEndOfInput();
        } else if ((skipGap() & Kind.LINE_END) != 0) {
            skipLineEnd();
        } else {
            return false;
        }
        return true;
    }

    void skipByteOrderMark() {
        offset += offset < limit && bytes[offset] < 0 && BYTE_ORDER_MARK.standsAt(bytes, offset, limit) ? 3 : 0;
    }

    /** Moves past the next LF, CRLF or CR; returns where the line's text ends. */
    int skipLine() {
        offset = endOfLine(offset, limit);
        int lineEnd = offset;
        peek();
        skipLineEnd();
        return lineEnd;
    }

    /** The first LF or CR in a range, or else the range's end. */
    int endOfLine(int from, int to) {
        int place = skipWords(from, to, 0, '\r' + 1);
        while (place != to && bytes[place] != '\n' && bytes[place] != '\r') {
            place++;
        }
        return place;
    }

    /** Goes a word at a time towards the first byte that is below a bound after an exclusive or, since that byte borrows. */
    private int skipWords(int from, int to, int flip, int bound) {
        for (int place = from; ; place += Long.BYTES) {
            if (place + Long.BYTES > to) {
                return place;
            }
            long word = word(bytes, place) ^ flip * EACH_BYTE;
            long found = (word - bound * EACH_BYTE) & ~word & EACH_BYTE << 7;
            if (found != 0) {
                return place + (Long.numberOfTrailingZeros(found) >> 3);
            }
        }
    }

    /** The next line, without its end and any byte-order mark. */
    String nextLine() {
        skipByteOrderMark();
        return string(offset, skipLine());
    }

    /** The first place of a byte in a range, or else the range's end. */
    int find(int wanted, int from, int to) {
        int place = skipWords(from, to, wanted, 1);
        while (place < to && bytes[place] != wanted) {
            place++;
        }
        return place;
    }

    String string(int from, int to) {
        return new String(bytes, from, to - from, UTF_8);
    }
}
