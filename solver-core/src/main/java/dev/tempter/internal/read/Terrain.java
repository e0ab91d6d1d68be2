package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.cases.CaseList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Collects a grid's open cells, and any starts and doors on it. Its memory grows with the cells that arrive. */
final class Terrain {
    private long[] open = new long[1];
    private int rows;
    private int columns;
    private int size;

    /** For the start and then the door: its cell, or -1; and the line of a second one, or -1. */
    private final int[] marked = {-1, -1};

    private final int[] repeatedOn = {-1, -1};

    /** The first faulty row is reported only once the whole grid has been read, so that the next case can be found. */
    private @Nullable Malformed fault;

    void clear() {
        rows = 0;
        size = 0;
        fault = null;
        Arrays.fill(marked, -1);
        Arrays.fill(repeatedOn, -1);
    }

    void add(Legend.Meaning meaning, int line) {
        int word = size / Long.SIZE;
        if (word == open.length) {
            open = Arrays.copyOf(open, 2 * word);
        }
        // Walls come at random, so a branch on them would often be mispredicted.
        open[word] = (size % Long.SIZE == 0 ? 0 : open[word]) | meaning.openBit << size;
        if (meaning == Legend.Meaning.START || meaning == Legend.Meaning.DOOR) {
            int slot = slot(meaning);
            repeatedOn[slot] = marked[slot] >= 0 && repeatedOn[slot] < 0 ? line : repeatedOn[slot];
            marked[slot] = size;
        }
        size++;
    }

    /** Returns whether the row was as wide as the first. */
    boolean endRow() {
        columns = rows++ == 0 ? size : columns;
        return size == rows * columns;
    }

    void addRow(Row row, Legend legend) {
        if (rows == Maze.MAX_SIDE) {
            throw Malformed.sideTooLong(row.line());
        }
        int before = size;
        try {
            if (fault == null) {
                row.addTo(this, legend);
            }
        } catch (Malformed unknownSymbol) {
            fault = unknownSymbol;
        }
        if (!endRow()) {
            String hint = legend.has(' ') ? "; spaces count as cells here, at the end of a line too" : "";
            reject(new Malformed(row.line(), "row has " + (size - before) + " cells, the first has " + columns + hint));
        } else if (columns > Maze.MAX_SIDE) {
            reject(Malformed.sideTooLong(row.line()));
        }
    }

    void reject(Malformed cause) {
        fault = fault == null ? cause : fault;
    }

    /** Throws the fault of the first faulty row, if there was one. */
    Terrain sound(int line) {
        if (fault != null) {
            throw fault;
        }
        if (size == 0) {
            throw new Malformed(line, "a maze needs at least one row and one column");
        }
        return this;
    }

    int rows() {
        return rows;
    }

    int columns() {
        return columns;
    }

    /** The cell that is marked as the start, or as the door; or -1. */
    int marked(Legend.Meaning end) {
        return marked[slot(end)];
    }

    /** The line of a second such mark, or -1. */
    int repeatedOn(Legend.Meaning end) {
        return repeatedOn[slot(end)];
    }

    boolean isOpen(Overrides.Cell cell) {
        return cell.row() < rows && cell.column() < columns && Bits.get(open, cell.row() * columns + cell.column());
    }

    /** The number of an open cell. */
    int place(Overrides.Cell cell, String role, int line) {
        if (!isOpen(cell)) {
            String given = role + " " + cell.row() + "," + cell.column();
            throw new Malformed(
                    line,
                    cell.row() >= rows || cell.column() >= columns
                            ? given + " is outside the map, whose last cell is " + (rows - 1) + "," + (columns - 1)
                            : given + " is a blocked cell");
        }
        return cell.row() * columns + cell.column();
    }

    /** The open cells, a bit for each. */
    long[] cells() {
        return Arrays.copyOf(open, (size + Long.SIZE - 1) / Long.SIZE);
    }

    void addTo(CaseList cases, int start, int door, int steps) {
        if (size <= Long.SIZE) {
            cases.add(open[0], PackedPuzzle.of(rows, columns, start, door, steps));
        } else {
            cases.add(new Maze(rows, columns, cells(), start, door), steps);
        }
    }

    int openCells() {
        return Bits.count(cells());
    }

    private static int slot(Legend.Meaning end) {
        return end == Legend.Meaning.START ? 0 : 1;
    }
}
