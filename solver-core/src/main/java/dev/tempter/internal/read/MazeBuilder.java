package dev.tempter.internal.read;

import static dev.tempter.internal.read.Words.EACH_BYTE;
import static dev.tempter.internal.read.Words.gather;
import static dev.tempter.internal.read.Words.word;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.ByteColumns;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.CaseList;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The one builder: takes the rows of a maze in any form, eight cells at a time, and packs it into the case list. It holds
 * the first fault back until then, so that the reader can go on to the end of the case. Its memory grows with the cells
 * that arrive.
 */
final class MazeBuilder {
    private final Overrides overrides;
    private final boolean needsStart;
    private final boolean needsDoor;
    private final boolean blankIsCell;

    /** A bit for each open cell. Each row begins a new byte. */
    private byte[] open = new byte[64];

    /** The columns that have a cell other than a blank. */
    private final BitSet filled = new BitSet();

    private int used;

    // So far; the columns are those of the first row.
    int rows;
    int columns;

    /** The rows that are not as wide as the first. */
    private int misfits;

    // How many cells have each mark, and the sum of their places, which is the place if there is one.
    private int starts;
    private int doors;
    private int start;
    private int door;

    private @Nullable Malformed fault;

    MazeBuilder(Overrides overrides) {
        this.overrides = overrides;
        needsStart = overrides.start() == null;
        needsDoor = overrides.door() == null;
        blankIsCell = overrides.legend().blank != Kind.UNKNOWN;
    }

    void clear() {
        used = 0;
        rows = 0;
        columns = 0;
        misfits = 0;
        starts = 0;
        doors = 0;
        start = 0;
        door = 0;
        fault = null;
    }

    /** Takes the usual rows at the cursor, up to so many in all, and of a width unless that is 0; returns whether there were any. */
    boolean addPlainRows(Lexer text, int most, int width) {
        int before = rows;
        int line = text.line;
        for (int found; rows < most && !text.atLimit() && (found = text.readPlainRow(width)) > 0; line++) {
            add(text.cells, 0, found, line);
        }
        return rows > before;
    }

    void add(Row row) {
        for (int column = 0; blankIsCell && column < Math.min(row.width(), Maze.MAX_SIDE); column++) {
            filled.set(column, (rows > 0 && filled.get(column)) || (row.cells[column] & Kind.BLANK) == 0);
        }
        if (!row.isSound() && fault == null) {
            fault = row.fault();
        }
        add(row.cells, 0, row.width(), row.line);
    }

    /** Takes a row as a range of bytes, each a {@link Kind}, which a word of any content follows. */
    void add(byte[] cells, int from, int width, int line) {
        if (rows == Maze.MAX_SIDE || width > Maze.MAX_SIDE) {
            throw Malformed.sideTooLong(line);
        }
        if (used + width / Byte.SIZE + Long.BYTES > open.length) {
            open = Arrays.copyOf(open, 2 * open.length + width);
        }
        int column = 0;
        do {
            long eight = word(cells, from + column);
            addEight(eight & -1L >>> Byte.SIZE * Math.max(0, Byte.SIZE - width + column), column);
            column += Byte.SIZE;
        } while (column < width);
        columns = rows++ == 0 ? width : columns;
        if (width != columns || (starts | doors) > 1) {
            check(width, line);
        }
    }

    private void addEight(long eight, int column) {
        open[used++] = (byte) gather(eight & EACH_BYTE);
        int place = rows * Maze.MAX_SIDE + column;
        long starting = eight & Kind.START * EACH_BYTE;
        long ending = eight & Kind.DOOR * EACH_BYTE;
        starts += Long.bitCount(starting);
        doors += Long.bitCount(ending);
        start += Long.bitCount(starting) * (place + (Long.numberOfTrailingZeros(starting) >> 3));
        door += Long.bitCount(ending) * (place + (Long.numberOfTrailingZeros(ending) >> 3));
    }

    private void check(int width, int line) {
        misfits += width == columns ? 0 : 1;
        if (fault == null && width != columns) {
            String hint = blankIsCell ? "; spaces count as cells here, at the end of a line too" : "";
            fault = new Malformed(line, "row has " + cells(width) + ", the first has " + columns + hint);
        }
        if (fault == null && ((needsStart && starts > 1) || (needsDoor && doors > 1))) {
            fault = new Malformed(line, "the maze has a second " + (needsStart && starts > 1 ? "start" : "door"));
        }
    }

    static String cells(int count) {
        return count + (count == 1 ? " cell" : " cells");
    }

    void reject(Malformed cause) {
        fault = fault == null ? cause : fault;
    }

    /** Counts the marks among the symbols of a token, in a case that is being skipped. */
    void countMarks(Lexer token) {
        for (int index = 0; index < token.symbols; index++) {
            starts += (token.symbol(index) & Kind.START) == 0 ? 0 : 1;
            doors += (token.symbol(index) & Kind.DOOR) == 0 ? 0 : 1;
        }
    }

    /** How often the rarer of the marks that a maze needs has come; 1 if the options give both ends. */
    int leastMarks() {
        return Math.min(needsStart ? starts : mostMarks(), needsDoor ? doors : mostMarks());
    }

    /** Likewise for the commoner. */
    int mostMarks() {
        return needsStart || needsDoor ? Math.max(needsStart ? starts : 0, needsDoor ? doors : 0) : 1;
    }

    /** Whether the rows may be those of several mazes, which no one slip would explain otherwise. */
    boolean mayBeSeveral() {
        return needsStart || needsDoor ? leastMarks() > 1 : misfits > 1;
    }

    boolean hasBlankColumn() {
        return blankIsCell && rows > 1 && filled.nextClearBit(0) < columns;
    }

    /** Adds the maze, which begins on a line, with the T that came with it or {@link Overrides#NO_STEPS}. */
    void addTo(CaseList cases, int ownSteps, int line) {
        if (fault != null) {
            throw fault;
        }
        if (columns == 0) {
            throw new Malformed(line, "a maze needs at least one row and one column");
        }
        int first = needsStart && starts == 1 ? start : given(overrides.start(), "start", line);
        int last = needsDoor && doors == 1 ? door : given(overrides.door(), "door", line);
        if (first == last) {
            throw new Malformed(line, "the door is the start too");
        }
        int steps = overrides.stepsFor(ownSteps, overrides.steps() == Overrides.ALL_CELLS ? openCells() : 0, line);
        int side = Math.max(rows, columns);
        if (side <= ByteColumns.SIDE) {
            long cells = word(open, 0) & -1L >>> -Byte.SIZE * rows;
            cases.addSmall(cells, rows, columns, inRowBoard(first), inRowBoard(last), steps);
        } else if (side <= CaseList.MAX_ROW_SIDE) {
            int stored = cases.reserveRows();
            for (int row = 0; row < rows; row++) {
                cases.rowCells()[stored + row] = (int) word(open, row * pitch()) & -1 >>> -columns;
            }
            cases.addRows(rows, columns, inRowBoard(first), inRowBoard(last), steps);
        } else {
            cases.add(new Maze(rows, columns, words(), number(first, columns), number(last, columns)), steps);
        }
    }

    /** The place of an end that the maze does not mark, or that an option moves. */
    private int given(Overrides.@Nullable Cell cell, String name, int line) {
        if (cell == null) {
            throw new Malformed(line, "the maze has no " + name + "; mark it, or give --" + name + " ROW,COL");
        }
        String option = name.equals("start") ? "--start" : "--door";
        cell.numberIn(rows, columns, option, line);
        if ((open[cell.row() * pitch() + (cell.column() >> 3)] >> (cell.column() & 7) & 1) == 0) {
            throw cell.fault(option, "is a blocked cell", line);
        }
        return cell.row() * Maze.MAX_SIDE + cell.column();
    }

    private int openCells() {
        int count = 0;
        for (int at = 0; at < used; at++) {
            count += Integer.bitCount(open[at] & 0xFF);
        }
        return count;
    }

    private int pitch() {
        return (columns + Byte.SIZE - 1) >> 3;
    }

    /** The number of the cell at a place, with so many to a row. */
    private static int number(int place, int width) {
        return place / Maze.MAX_SIDE * width + place % Maze.MAX_SIDE;
    }

    private static int inRowBoard(int place) {
        return number(place, CaseList.MAX_ROW_SIDE);
    }

    /** A bit for each open cell, row after row. */
    private long[] words() {
        long[] words = Bits.create(rows * columns);
        for (int row = 0, at = 0; row < rows; row++) {
            for (int column = 0; column < columns; column += Byte.SIZE) {
                Bits.addAt(words, row * columns + column, open[at++] & 0xFF);
            }
        }
        return words;
    }
}
