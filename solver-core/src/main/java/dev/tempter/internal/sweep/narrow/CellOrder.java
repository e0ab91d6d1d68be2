package dev.tempter.internal.sweep.narrow;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Grid;

/**
 * The order in which a narrow sweep takes the open cells, in lines of at most eight, and what it must know at each
 * step. A cell is even if its line plus its column is.
 */
final class CellOrder {
    static final int MAX_LINE = PlugTable.SLOTS - 1;

    // The fields of a step.
    private static final int CELL = 0;
    private static final int LINE = 1;
    private static final int COLUMN = 2;
    private static final int BARRED = 3;
    private static final int EVEN_BEHIND = 4;
    private static final int ENDS_LEAD = 5;
    private static final int FIELDS = 6;

    private int[] steps = new int[FIELDS * Long.SIZE];
    private int size;
    private int evenCells;
    private int endsLead;
    private final long[] word = new long[1];
    private int start;
    private int door;

    /** From a cell to the next in its line, and to the one in the next line. */
    private int toRight;

    private int toDown;

    /**
     * Starts on the side furthest from start and door: once they are behind the frontier, there are several times as
     * many states.
     */
    void plan(int rows, int columns, long[] open, int startCell, int doorCell) {
        start = startCell;
        door = doorCell;
        int lowness = start / columns + door / columns - (rows - 1);
        int rightness = start % columns + door % columns - (columns - 1);
        boolean byRows = columns == rows ? Math.abs(lowness) >= Math.abs(rightness) : columns < rows;
        int lines = byRows ? rows : columns;
        int stride = byRows ? columns : 1;
        boolean backwards = (byRows ? lowness : rightness) < 0;
        toRight = byRows ? 1 : columns;
        toDown = backwards ? -stride : stride;
        if (steps.length < FIELDS * rows * columns) {
            steps = new int[FIELDS * rows * columns];
        }
        size = 0;
        evenCells = 0;
        endsLead = 0;
        for (int line = 0, first = backwards ? (lines - 1) * stride : 0; line < lines; line++, first += toDown) {
            addLine(open, line, first, byRows ? columns : rows, line + 1 == lines);
        }
    }

    void plan(Grid grid, long free, long startCell, long doorCell) {
        word[0] = free | startCell | doorCell;
        int rows = grid.row(Long.SIZE - 1 - Long.numberOfLeadingZeros(word[0])) + 1;
        plan(rows, grid.width(), word, Grid.index(startCell), Grid.index(doorCell));
    }

    private void addLine(long[] open, int line, int first, int length, boolean last) {
        for (int column = 0, cell = first; column < length; column++, cell += toRight) {
            if (Bits.get(open, cell)) {
                int at = FIELDS * size;
                steps[at + CELL] = cell;
                steps[at + LINE] = line;
                steps[at + COLUMN] = column;
                steps[at + BARRED] = PlugTable.NEVER
                        | (!last && Bits.get(open, cell + toDown) ? 0 : PlugTable.GOES_DOWN)
                        | (column + 1 < length && Bits.get(open, cell + toRight) ? 0 : PlugTable.GOES_RIGHT);
                evenCells += even(size);
                endsLead += isTerminal(size) ? 2 * even(size) - 1 : 0;
                steps[at + EVEN_BEHIND] = evenCells;
                steps[at + ENDS_LEAD] = endsLead;
                size++;
            }
        }
    }

    int size() {
        return size;
    }

    /** The even cells from a step on. */
    int evenFrom(int step) {
        return evenCells - (step == 0 ? 0 : steps[FIELDS * (step - 1) + EVEN_BEHIND]);
    }

    /** The odd cells that a walk with so many even ones must have before a step. */
    int oddBefore(int step, int even) {
        return even + oddSurplus() - (size - step - evenFrom(step));
    }

    /** How many more of the walk's ends are even than odd, up to a step and with it. */
    int endsLead(int step) {
        return steps[FIELDS * step + ENDS_LEAD];
    }

    /** A walk with k even cells has k plus this many odd ones. */
    int oddSurplus() {
        return -endsLead / 2;
    }

    int cell(int step) {
        return steps[FIELDS * step + CELL];
    }

    int column(int step) {
        return steps[FIELDS * step + COLUMN];
    }

    /** 1 for an even cell, 0 for an odd one. */
    int even(int step) {
        return ~(line(step) + column(step)) & 1;
    }

    boolean isTerminal(int step) {
        return cell(step) == start || cell(step) == door;
    }

    /** How many line ends lie between a step and the one before it. */
    int linesBefore(int step) {
        return step == 0 || step == size ? 0 : line(step) - line(step - 1);
    }

    /** The flags of the moves that are impossible at a step. */
    int barred(int step) {
        return steps[FIELDS * step + BARRED];
    }

    /** The slots whose edges come out of even cells after a step, as in {@link PlugTable#occupied}. */
    int evenSlots(int step) {
        int alternate = (line(step) & 1) == 0 ? 0x11111 : 0x04444;
        // Both new edges come out of the same cell.
        return alternate ^ 1 << 2 * (column(step) + 1);
    }

    /** The cell that a move's edge down, or to the right, leads to. */
    int beyond(int step, int direction) {
        return cell(step) + (direction == PlugTable.GOES_DOWN ? toDown : toRight);
    }

    private int line(int step) {
        return steps[FIELDS * step + LINE];
    }
}
