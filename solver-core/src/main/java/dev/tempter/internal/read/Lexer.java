package dev.tempter.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.internal.bitboard.Maze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The one lexer: a cursor over a stretch of UTF-8, which moves by symbols, tokens or lines, and counts the line ends that
 * it passes. The legend's table tells it the {@link Kind} of each byte, and it appends the kinds of a token's symbols to
 * {@link #cells}, where the tokens of a row collect.
 */
final class Lexer {
    /** The most bytes in a token, a line of prose or a gap. */
    static final int MAX_BYTES = 64 * 1024;

    /** A power of two with room for the longest row. A longer one wraps round, and is refused for its length. */
    private static final int ROW_BYTES = 2 * Maze.MAX_SIDE;

    private static final int MAX_WORDS = 16;
    private static final long SATURATED = Long.MAX_VALUE / 16;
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

    /** By byte, its kind if it is a cell whatever stands round it, and otherwise {@link Kind#UNKNOWN}. */
    private final byte[] plainKinds = new byte[1 << Byte.SIZE];

    /** The tokens that have turned out to be one cell each, such as {@code -1} or {@code 1.0}. */
    private final List<Legend.Spelling> words = new ArrayList<>();

    final byte[] cells = new byte[ROW_BYTES + Long.BYTES];

    /** How many symbols have been appended. Whoever begins a row sets it to 0. */
    int count;

    byte[] text = NO_TEXT;
    int limit;
    Ending ending = Ending.END_OF_INPUT;
    private int at;
    private int line;

    /** The bytes of the symbol that was last peeked at. */
    private int width;

    /** The delimiters in the latest gap. */
    private int delimiters;

    // Of the latest token.
    private int start;
    private int end;
    private int tokenLine;
    private int symbols;
    private int seen;

    Lexer(Legend legend) {
        this(legend, '\n');
    }

    /** @param rowEnd a character that ends lines too, unless it is a cell */
    Lexer(Legend legend, char rowEnd) {
        this.legend = legend;
        kinds = legend.kinds.clone();
        kinds[rowEnd] = legend.has(rowEnd) ? kinds[rowEnd] : Kind.LINE_END;
        for (int first = 0; first < kinds.length; first++) {
            plainKinds[first] =
                    (byte) (kinds[first] > 0xFF || legend.blank() != Kind.UNKNOWN ? Kind.UNKNOWN : kinds[first]);
        }
    }

    /** A cursor over a whole text. */
    static Lexer of(String text, Legend legend) {
        byte[] bytes = text.getBytes(UTF_8);
        return new Lexer(legend).open(bytes, 0, bytes.length, Ending.END_OF_INPUT);
    }

    Lexer open(byte[] bytes, int from, int to, Ending follows) {
        text = bytes;
        limit = to;
        ending = follows;
        moveTo(from, 0);
        return this;
    }

    /** Lets go of the text, since one huge case must not stay in memory. */
    void close() {
        text = NO_TEXT;
    }

    void moveTo(int offset, int lineEnds) {
        at = offset;
        line = lineEnds;
    }

    /** The cursor's place, for {@link #reset}. */
    long mark() {
        return (long) line << Integer.SIZE | at;
    }

    void reset(long mark) {
        moveTo((int) mark, (int) (mark >>> Integer.SIZE));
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

    boolean atCut() {
        return at == limit && ending == Ending.CUT;
    }

    void requireEndOfInput() {
        if (ending != Ending.END_OF_INPUT) {
            throw new Starved();
        }
    }

    /** The kind of the next symbol. */
    int peek() {
        int kind = at < limit ? kinds[text[at] & 0xFF] : Kind.LONG;
        width = 1;
        return (kind & Kind.LONG) == 0 ? kind : peekLong();
    }

    private int peekLong() {
        int first = at < limit ? text[at] & 0xFF : 0;
        width = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : first >= 0xC0 ? 2 : 1;
        if (at + width > limit) {
            requireEndOfInput();
            width = limit - at;
        }
        if (width == 0) {
            return Kind.LINE_END;
        }
        for (int index = 0; index < legend.longSymbols.size(); index++) {
            Legend.Spelling symbol = legend.longSymbols.get(index);
            if (symbol.standsAt(text, at, limit)) {
                width = symbol.bytes().length;
                return symbol.kind();
            }
        }
        int character = string(at, at + width).codePointAt(0);
        width = character == 0xFFFD ? 1 : width;
        return character == first ? kinds[first] & ~Kind.LONG : Kind.of(character);
    }

    /** Moves past the symbol that was last peeked at, which is no line end. */
    void skip() {
        at += width;
    }

    /** Moves past the line end that was last peeked at; at the end of the input there is none. */
    void skipLineEnd() {
        line += Integer.signum(width);
        at += width;
        if (width == 1 && text[at - 1] == '\r') {
            if (at == limit && ending == Ending.UNKNOWN) {
                throw new Starved();
            }
            at += at < limit && text[at] == '\n' ? 1 : 0;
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
        for (int from = at; (kind & Kind.GAP) != 0; ) {
            delimiters += (kind & Kind.DELIMITER) == 0 ? 0 : 1;
            skip();
            requireWithinLimit(from, line, "a gap");
            // A cut within a line stands before a header.
            kind = atCut() ? Kind.UNKNOWN | Kind.DIGIT : peek();
        }
        return kind;
    }

    int delimiters() {
        return delimiters;
    }

    /** Reads the next token, on this line or a later one; returns false at the end of the input. */
    boolean next() {
        int from = at;
        tokenLine = line;
        while ((skipGap() & Kind.LINE_END) != 0) {
            if (width == 0) {
                return false;
            }
            skipLineEnd();
            requireWithinLimit(from, tokenLine, "a gap");
        }
        readToken(Kind.ENDS_TOKEN);
        return true;
    }

    /** Reads the next token if it is on this line; if not, the line end has been peeked at. */
    boolean nextOnLine() {
        if ((skipGap() & Kind.LINE_END) != 0) {
            return false;
        }
        readToken(Kind.ENDS_TOKEN);
        return true;
    }

    /** Reads symbols up to one of some kinds. */
    void readToken(int stops) {
        int before = count;
        start = at;
        tokenLine = line;
        seen = 0;
        for (int kind = peek(); (kind & stops) == 0; kind = peek()) {
            if (width == 1 && at - start < MAX_BYTES) {
                cells[count++ & (ROW_BYTES - 1)] = (byte) kind;
                seen |= kind;
                at++;
            } else {
                readLongSymbol(kind);
            }
        }
        end = at;
        symbols = count - before;
        if (legend.hasWords() && symbols > 1 && has(Kind.UNKNOWN | Kind.IN_WORD)) {
            readAsWord(before);
        }
    }

    /**
     * Reads the usual row, a run of cells of one byte each that fills its line, and moves past the line's end. It takes eight
     * cells at a time, with no branch on how many there are, since that would often be mispredicted.
     *
     * @param columns the width that it must have, or 0
     * @return its width; or 0 if the line is anything else, and the cursor then stays
     */
    int readPlainRow(int columns) {
        int from = at;
        int found = 0;
        for (int plain = Long.BYTES;
                plain == Long.BYTES && found <= Maze.MAX_SIDE && from + found + Long.BYTES <= text.length;
                found += plain) {
            long eight = kindsOf((long) Kind.WORDS.get(text, from + found));
            Kind.WORDS.set(cells, found, eight);
            plain = Math.min(
                    limit - from - found, Long.numberOfTrailingZeros(eight & Kind.UNKNOWN * Kind.EACH_BYTE) >> 3);
        }
        at += found;
        if (found > 0 && (columns == 0 || columns == found) && skipToNextLine()) {
            return found;
        }
        at = from;
        return 0;
    }

    /** Reads the usual number of a header, a few digits after at most one space; if none comes, returns -1 and stays. */
    int readPlainNumber() {
        int from = at < limit && text[at] == ' ' ? at + 1 : at;
        int value = 0;
        for (int place = from; place != limit && value < Maze.MAX_SIDE; place++) {
            int digit = text[place] - '0';
            if (digit < 0 || digit > 9) {
                boolean whole = place > from && (kinds[text[place] & 0xFF] & Kind.ENDS_TOKEN) != 0;
                at = whole ? place : at;
                return whole ? value : -1;
            }
            value = 10 * value + digit;
        }
        return -1;
    }

    /** Moves past any gap, and then past the line's end if that comes next; returns whether it did. */
    boolean skipToNextLine() {
        if (at < limit && text[at] == '\n') {
            moveTo(at + 1, line + 1);
        } else if ((skipGap() & Kind.LINE_END) != 0) {
            skipLineEnd();
        } else {
            return false;
        }
        return true;
    }

    private long kindsOf(long bytes) {
        long eight = 0;
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            eight |= (plainKinds[(int) (bytes >>> shift) & 0xFF] & 0xFFL) << shift;
        }
        return eight;
    }

    private void readLongSymbol(int kind) {
        // The variation selectors U+FE0E and U+FE0F belong to the symbol before them.
        boolean selects = at > start && width == 3 && text[at + 1] == (byte) 0xB8 && (text[at + 2] & 0xFE) == 0x8E;
        if (!selects || text[at] != (byte) 0xEF) {
            append(kind, (kind & Kind.ELLIPSIS) == 0 ? 1 : 3);
            seen |= kind;
        }
        skip();
        requireWithinLimit(start, line, "a token");
    }

    /** Takes the token as one cell if the legend does. */
    private void readAsWord(int before) {
        int kind = Kind.UNKNOWN;
        for (int index = 0; index < words.size(); index++) {
            Legend.Spelling word = words.get(index);
            kind = word.bytes().length == at - start && word.standsAt(text, start, at) ? word.kind() : kind;
        }
        if (kind == Kind.UNKNOWN) {
            kind = legend.kindOf(token());
            if (kind == Kind.UNKNOWN) {
                return;
            }
            words.add(0, new Legend.Spelling(Arrays.copyOfRange(text, start, at), kind));
            words.subList(Math.min(MAX_WORDS, words.size()), words.size()).clear();
        }
        seen = (has(Kind.DIGIT) ? Kind.DIGIT : 0) | kind;
        symbols = 1;
        count = before;
        append(kind, 1);
    }

    void append(int kind, int times) {
        for (int left = times; left > 0; left--) {
            cells[count++ & (ROW_BYTES - 1)] = (byte) kind;
        }
    }

    void requireWithinLimit(int from, int atLine, String what) {
        if (at - from > MAX_BYTES) {
            throw new Malformed(atLine, what + " is longer than the limit of " + MAX_BYTES + " bytes");
        }
    }

    int tokenStart() {
        return start;
    }

    /** The token's line; at the end of the input, that of the token before. */
    int tokenLine() {
        return tokenLine;
    }

    String token() {
        return string(start, end);
    }

    /** How many symbols the token has. */
    int symbols() {
        return symbols;
    }

    /** The lowest byte of the kind of one of the token's symbols. */
    int symbol(int index) {
        return cells[(count - symbols + index) & (ROW_BYTES - 1)] & 0xFF;
    }

    /** Whether any symbol of the token is of one of some kinds. */
    boolean has(int someKinds) {
        return (seen & someKinds) != 0;
    }

    /** Whether the token is all cells. */
    boolean isLegible() {
        return !has(Kind.UNKNOWN);
    }

    /** Whether the token looks like a number, which may have a sign, a point or an exponent. */
    boolean isNumeric() {
        return has(Kind.DIGIT) && (value() >= 0 || token().matches("[-+\u2212]?\\d[-+.eE\\d]*"));
    }

    /** The value of a token of digits, which saturates far above any limit; or -1 for any other. */
    long value() {
        long value = 0;
        int place = start;
        do {
            int digit = text[place] - '0';
            value = digit >= 0 && digit <= 9 ? Math.min(SATURATED, 10 * value + digit) : -1;
        } while (++place != end && value >= 0);
        return value;
    }

    void skipByteOrderMark() {
        at += at < limit && text[at] < 0 && BYTE_ORDER_MARK.standsAt(text, at, limit) ? 3 : 0;
    }

    /** Moves past the next LF, CRLF or CR; returns where the line's text ends. */
    int skipLine() {
        at = endOfLine(at);
        int lineEnd = at;
        peek();
        skipLineEnd();
        return lineEnd;
    }

    /** The first LF or CR from an offset on, or else the limit. */
    int endOfLine(int from) {
        int place = from;
        // A byte below 14, as both line ends are, borrows from its highest bit.
        while (place + Long.BYTES <= limit) {
            long word = (long) Kind.WORDS.get(text, place);
            long low = (word - 14 * Kind.EACH_BYTE) & ~word & 0x80 * Kind.EACH_BYTE;
            place += Long.numberOfTrailingZeros(low) >> 3;
            if (low != 0) {
                break;
            }
        }
        while (place != limit && text[place] != '\n' && text[place] != '\r') {
            place++;
        }
        return place;
    }

    /** The next line, without its end and any byte-order mark. */
    String nextLine() {
        skipByteOrderMark();
        return string(at, skipLine());
    }

    /** The first place of a byte in a range, or else the range's end. */
    int find(int wanted, int from, int to) {
        int place = from;
        while (place < to && text[place] != wanted) {
            place++;
        }
        return place;
    }

    String string(int from, int to) {
        return new String(text, from, to - from, UTF_8);
    }
}
