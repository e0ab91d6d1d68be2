package dev.tempter.internal.sweep.narrow;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Grid;

/**
 * The order in which a narrow sweep takes the open cells, in lines of at most eight, and what it must know at each
 * step. A cell is even if its line plus its column is.
 */
final class CellOrder {
    static final int MAX_LINE = PlugTable.SLOTS - 1;

    /** The taking of one cell. The next plan fills it in afresh, so no case allocates one. */
    static final class Step {
        int cell;
        int line;
        int column;
        boolean terminal;

        /** 1 for an even cell, 0 for an odd one. */
        int even;

        /** The flags of the moves that are impossible. */
        int barred;

        /** The even cells up to this one and with it; and how many more of the walk's ends among all those are even than odd. */
        int evenBehind;

        int endsLead;

        /** The slots whose edges come out of even cells afterwards, as in {@link PlugTable#occupied}. */
        int evenSlots() {
            int alternate = (line & 1) == 0 ? 0x11111 : 0x04444;
            // Both new edges come out of the same cell.
            return alternate ^ 1 << 2 * (column + 1);
        }
    }

    private Step[] steps = {};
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
        if (steps.length < rows * columns) {
            steps = new Step[Math.max(Long.SIZE, rows * columns)];
            for (int index = 0; index < steps.length; index++) {
                steps[index] = new Step();
            }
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
                Step step = steps[size++];
                step.cell = cell;
                step.line = line;
                step.column = column;
                step.terminal = cell == start || cell == door;
                step.even = ~(line + column) & 1;
                step.barred = PlugTable.NEVER
                        | (!last && Bits.get(open, cell + toDown) ? 0 : PlugTable.GOES_DOWN)
                        | (column + 1 < length && Bits.get(open, cell + toRight) ? 0 : PlugTable.GOES_RIGHT);
                evenCells += step.even;
                endsLead += step.terminal ? 2 * step.even - 1 : 0;
                step.evenBehind = evenCells;
                step.endsLead = endsLead;
            }
        }
    }

    int size() {
        return size;
    }

    Step at(int step) {
        return steps[step];
    }

    /** The even cells from a step on. */
    int evenFrom(int step) {
        return evenCells - (step == 0 ? 0 : steps[step - 1].evenBehind);
    }

    /** The odd cells that a walk with so many even ones must have before a step. */
    int oddBefore(int step, int even) {
        return even + oddSurplus() - (size - step - evenFrom(step));
    }

    /** A walk with k even cells has k plus this many odd ones. */
    int oddSurplus() {
        return -endsLead / 2;
    }

    /** How many line ends lie between a step and the one before it. */
    int linesBefore(int step) {
        return step == 0 || step == size ? 0 : steps[step].line - steps[step - 1].line;
    }

    /** The cell that a move's edge down, or to the right, leads to. */
    int beyond(int step, int direction) {
        return steps[step].cell + (direction == PlugTable.GOES_DOWN ? toDown : toRight);
    }
}
