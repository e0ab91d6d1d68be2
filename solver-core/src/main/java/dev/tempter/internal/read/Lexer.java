package dev.tempter.internal.read;

import static dev.tempter.internal.read.Words.EACH_BYTE;
import static dev.tempter.internal.read.Words.putWord;
import static dev.tempter.internal.read.Words.word;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.internal.bitboard.Maze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The one lexer. It reads tokens at a cursor, and appends the {@link Kind} of each of their symbols to {@link #cells}, where
 * the tokens of a row collect.
 */
final class Lexer extends Cursor {
    /** A power of two with room for the longest row. A longer one wraps round, and is refused for its length. */
    private static final int ROW_BYTES = 2 * Maze.MAX_SIDE;

    private static final int MAX_WORDS = 16;
    private static final long SATURATED = Long.MAX_VALUE / 16;

    /** By byte, its kind if it is a cell whatever stands round it, and otherwise {@link Kind#UNKNOWN}. */
    private final byte[] plainKinds = new byte[1 << Byte.SIZE];

    /** The tokens that have turned out to be one cell each, such as {@code -1} or {@code 1.0}. */
    private final List<Legend.Spelling> words = new ArrayList<>();

    final byte[] cells = new byte[ROW_BYTES + Long.BYTES];

    /** How many symbols have been appended. Whoever begins a row sets it to 0. */
    int count;

    // Of the latest token, which at the end of the input is the one before.
    int tokenStart;
    int tokenLine;
    int symbols;
    private int tokenEnd;

    /** The union of its kinds. */
    private int seen;

    Lexer(Legend legend) {
        this(legend, '\n');
    }

    Lexer(Legend legend, char rowEnd) {
        super(legend, rowEnd);
        // Where blanks are cells, a space after a run of cells belongs to the row.
        for (int first = 0; first < kinds.length; first++) {
            plainKinds[first] =
                    (byte) (kinds[first] > 0xFF || legend.blank != Kind.UNKNOWN ? Kind.UNKNOWN : kinds[first]);
        }
    }

    /** A cursor over a whole text. */
    static Lexer of(String text, Legend legend) {
        byte[] bytes = text.getBytes(UTF_8);
        return new Lexer(legend).open(bytes, 0, bytes.length, Ending.END_OF_INPUT);
    }

    Lexer open(byte[] stretch, int from, int to, Ending follows) {
        bytes = stretch;
        limit = to;
        ending = follows;
        moveTo(from, 0);
        return this;
    }

    /** Reads the next token, on this line or a later one; returns false at the end of the input. */
    boolean next() {
        int from = offset;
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
        tokenStart = offset;
        tokenLine = line;
        seen = 0;
        for (int kind = peek(); (kind & stops) == 0; kind = peek()) {
            if (width == 1 && offset - tokenStart < MAX_BYTES) {
                cells[count++ & (ROW_BYTES - 1)] = (byte) kind;
                seen |= kind;
                offset++;
            } else {
                readLongSymbol(kind);
            }
        }
        tokenEnd = offset;
        symbols = count - before;
        if (legend.hasWords && symbols > 1 && has(Kind.UNKNOWN | Kind.IN_WORD)) {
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
        int from = offset;
        int found = 0;
        for (int plain = Long.BYTES;
                plain == Long.BYTES && found <= Maze.MAX_SIDE && from + found + Long.BYTES <= bytes.length;
                found += plain) {
            long eight = kindsOf(word(bytes, from + found));
            putWord(cells, found, eight);
            plain = Math.min(limit - from - found, Long.numberOfTrailingZeros(eight & Kind.UNKNOWN * EACH_BYTE) >> 3);
        }
        offset += found;
        if (found > 0 && (columns == 0 || columns == found) && skipToNextLine()) {
            return found;
        }
        offset = from;
        return 0;
    }

    /** Reads the usual number of a header, a few digits after at most one space; if none comes, returns -1 and stays. */
    int readPlainNumber() {
        int from = offset < limit && bytes[offset] == ' ' ? offset + 1 : offset;
        int value = 0;
        for (int place = from; place != limit && value < Maze.MAX_SIDE; place++) {
            int digit = bytes[place] - '0';
            if (digit < 0 || digit > 9) {
                boolean whole = place > from && (kinds[bytes[place] & 0xFF] & Kind.ENDS_TOKEN) != 0;
                offset = whole ? place : offset;
                return whole ? value : -1;
            }
            value = 10 * value + digit;
        }
        return -1;
    }

    private long kindsOf(long word) {
        long eight = 0;
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            eight |= (plainKinds[(int) (word >>> shift) & 0xFF] & 0xFFL) << shift;
        }
        return eight;
    }

    private void readLongSymbol(int kind) {
        // The variation selectors U+FE0E and U+FE0F belong to the symbol before them.
        boolean selects = offset > tokenStart
                && width == 3
                && bytes[offset + 1] == (byte) 0xB8
                && (bytes[offset + 2] & 0xFE) == 0x8E;
        if (!selects || bytes[offset] != (byte) 0xEF) {
            append(kind, (kind & Kind.ELLIPSIS) == 0 ? 1 : 3);
            seen |= kind;
        }
        skip();
        requireWithinLimit(tokenStart, line, "a token");
    }

    /** Takes the token as one cell if the legend does. */
    private void readAsWord(int before) {
        int kind = Kind.UNKNOWN;
        for (int index = 0; index < words.size(); index++) {
            Legend.Spelling word = words.get(index);
            kind = word.bytes().length == offset - tokenStart && word.standsAt(bytes, tokenStart, offset)
                    ? word.kind()
                    : kind;
        }
        if (kind == Kind.UNKNOWN) {
            kind = legend.kindOf(token());
            if (kind == Kind.UNKNOWN) {
                return;
            }
            words.add(0, new Legend.Spelling(Arrays.copyOfRange(bytes, tokenStart, offset), kind));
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

    String token() {
        return string(tokenStart, tokenEnd);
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
        int place = tokenStart;
        do {
            int digit = bytes[place] - '0';
            value = digit >= 0 && digit <= 9 ? Math.min(SATURATED, 10 * value + digit) : -1;
        } while (++place != tokenEnd && value >= 0);
        return value;
    }
}
