package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;

/** Reads the numbers at the start of an item, and tells a header, a terminator, a count and a row of numbers apart. */
final class Header {
    private static final String NAMES = "NMT";

    private final Lexer text;
    private final Row row;
    private final long[] values = new long[NAMES.length()];

    /** How many numbers have been read. */
    int numbers;

    /** Whether all the numbers stand on one line. */
    private boolean together;

    /** Whether a token that is no number follows them on their line. */
    private boolean followed;

    Header(Lexer text, Row row) {
        this.text = text;
        this.row = row;
    }

    /** Moves past up to three numbers. One on a later line counts only if it cannot be a row. */
    void read() {
        int line = text.line;
        followed = false;
        for (numbers = 0; numbers < values.length; numbers++) {
            values[numbers] = text.line == line ? text.readPlainNumber() : -1;
            if (values[numbers] >= 0) {
                continue;
            }
            long mark = text.mark();
            int before = text.line;
            boolean more = text.next();
            line = numbers == 0 ? text.line : line;
            values[numbers] = more ? text.value() : -1;
            if (values[numbers] < 0 || (text.line != line && text.isLegible())) {
                followed = more && text.line == before;
                text.reset(mark);
                break;
            }
        }
        together = text.line == line;
    }

    long rows() {
        return values[0];
    }

    long columns() {
        return values[1];
    }

    int steps() {
        return numbers == 3 ? PackedPuzzle.clampSteps(values[2]) : Overrides.NO_STEPS;
    }

    boolean isTerminator() {
        return numbers == 3 && (values[0] | values[1] | values[2]) == 0;
    }

    /** Whether the line just begins with a number, as a title may. */
    boolean mayBeText() {
        return numbers == 0 || (numbers == 1 && followed);
    }

    /** Whether the numbers are a whole header, with cells after them. */
    boolean beginsCase() {
        return numbers == 3 && !isTerminator() && text.next() && text.isLegible();
    }

    /** Throws unless the numbers are {@code N M} or {@code N M T}, of a maze within the limits. */
    void requireSound() {
        if (numbers < 2 || (numbers == 2 && followed && !text.isLegible())) {
            throw missing(NAMES.charAt(numbers));
        }
        if (rows() == 0 || columns() == 0) {
            throw new Malformed(text.line, "a maze needs at least one row and one column");
        }
        if (Math.max(rows(), columns()) > Maze.MAX_SIDE) {
            throw Malformed.sideTooLong(text.line);
        }
    }

    private Malformed missing(char name) {
        String cause;
        if (!text.next()) {
            cause = "the input ends inside a header, before " + name;
        } else if (text.token().matches("-\\d+")) {
            cause = name + " is negative";
        } else {
            cause = "expected " + (numbers == 0 ? "a header N M T" : "the number " + name) + ", found "
                    + Malformed.quote(text.token());
        }
        return new Malformed(text.tokenLine, cause);
    }

    /**
     * Moves past a count and returns it, or returns -1. A count is a number alone on its line, or before the first header of
     * a file that is all on one line.
     *
     * @param later whether this is after a terminator, where a lone number may be closing text
     */
    long readCount(boolean later) {
        long count = text.next() ? text.value() : -1;
        int digits = text.symbols;
        if (count < 0 || (count == 0 && digits > 1)) {
            return -1;
        }
        long after = text.mark();
        boolean alone = !text.nextOnLine();
        text.reset(after);
        read();
        boolean counts;
        if (later) {
            counts = alone && beginsCase();
        } else if (alone) {
            counts = numbers == 3 || (numbers == 2 ? isHeaderOfItsOwn(count) : !isRowAbove(count, digits, after));
        } else {
            counts = numbers == 3 && (count | rows() | columns()) != 0 && text.nextOnLine() && text.isLegible();
        }
        text.reset(after);
        return counts ? count : -1;
    }

    /** Whether two numbers below a lone one are {@code N M}, rather than the {@code M T} of the same header. */
    private boolean isHeaderOfItsOwn(long above) {
        if ((above | rows() | columns()) == 0) {
            return false;
        }
        long mark = text.mark();
        boolean fitsAsOwn = together && fitsFirstRow(columns());
        text.reset(mark);
        return fitsAsOwn || !fitsFirstRow(rows());
    }

    private boolean fitsFirstRow(long width) {
        return row.readTokens((int) Math.min(width, Maze.MAX_SIDE)) && row.width() == width;
    }

    /** Whether a lone number may be a row of digits: one as wide stands below it, or nothing at all. */
    private boolean isRowAbove(long value, int digits, long after) {
        text.reset(after);
        int line = text.line;
        if (!text.next()) {
            return value != 0;
        }
        return text.line == line + 1 && text.symbols == digits && !text.nextOnLine();
    }

    /**
     * Where the legend has digits: whether a line that begins with one is a row. Two or three numbers are a header, unless the
     * legend knows them all and the next row is as wide, or they fit the next row only as a row.
     */
    boolean isRow(Phase phase) {
        long mark = text.mark();
        row.readLine();
        boolean legible = row.isLegible();
        int tokens = row.tokens;
        int width = row.width();
        numbers = 0;
        if (tokens > 3) {
            return !row.hasRuns;
        }
        long below = text.mark();
        text.reset(mark);
        read();
        if (isTerminator() && together && (!legible || phase.isBelowRows())) {
            return false;
        }
        text.reset(below);
        row.readLine();
        boolean asWide = tokens > 1 ? row.tokens == tokens : row.width() == width && row.tokens == 1;
        if (tokens == 1 || numbers < tokens) {
            numbers = 0;
            return asWide || (legible && (tokens > 1 || row.tokens < 2));
        }
        if (isTerminator()) {
            return asWide || !phase.isJudges();
        }
        boolean fits = columns() > 0 && row.width() == columns();
        // Among cases with headers, a line that fits as one is one.
        boolean expected = phase.isJudges() || phase.isBelowRows();
        return legible ? !fits || (asWide && !expected) : asWide && !fits;
    }

    /** After {@link #isRow}: whether the grid's first row would also fit the others as their header. */
    boolean fitsAbove(MazeBuilder grid) {
        return numbers > 1 && columns() == grid.columns && (rows() == grid.rows - 1 || grid.mayBeSeveral());
    }
}
