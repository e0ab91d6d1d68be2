package dev.tempter.internal.sweep;

import dev.tempter.internal.board.Grid;

/** The order in which a word sweep takes the open cells: in lines of at most eight, from one of the four sides. */
final class Route {
    private static final int MAX_LINE = Plugs.SLOTS - 1;

    private final int[] cells = new int[Long.SIZE];
    private final int[] lines = new int[Long.SIZE];
    private final int[] columns = new int[Long.SIZE];
    private final int[] barred = new int[Long.SIZE];
    private int size;
    private long even;

    /** From a cell to the next in its line, and to the one in the next line. */
    private int toRight;

    private int toDown;

    /**
     * Starts on the side furthest from start and door: once they are behind the frontier, there are several times as
     * many states.
     */
    void plan(Grid grid, long open, int start, int door) {
        int width = grid.width();
        int height = grid.row(Long.SIZE - 1 - Long.numberOfLeadingZeros(open)) + 1;
        int lowness = grid.row(start) + grid.row(door) - (height - 1);
        int rightness = grid.column(start) + grid.column(door) - (width - 1);
        boolean byRows = width == height ? Math.abs(lowness) >= Math.abs(rightness) : width < height;
        int lineCount = byRows ? height : width;
        int lineLength = byRows ? width : height;
        int stride = byRows ? width : 1;
        boolean backwards = (byRows ? lowness : rightness) < 0;
        toRight = byRows ? 1 : width;
        toDown = backwards ? -stride : stride;
        assert lineLength <= MAX_LINE;

        size = 0;
        even = 0;
        for (int line = 0, first = backwards ? (lineCount - 1) * stride : 0; line < lineCount; line++) {
            for (int column = 0, cell = first; column < lineLength; column++, cell += toRight) {
                if (holds(open, cell)) {
                    cells[size] = cell;
                    lines[size] = line;
                    columns[size] = column;
                    barred[size++] = PlugTable.NEVER
                            | (line + 1 < lineCount && holds(open, cell + toDown) ? 0 : PlugTable.GOES_DOWN)
                            | (column + 1 < lineLength && holds(open, cell + toRight) ? 0 : PlugTable.GOES_RIGHT);
                    even |= (long) (~(line + column) & 1) << cell;
                }
            }
            first += toDown;
        }
    }

    private static boolean holds(long set, int cell) {
        return cell < Long.SIZE && (set >>> cell & 1) != 0;
    }

    int size() {
        return size;
    }

    int cell(int step) {
        return cells[step];
    }

    int column(int step) {
        return columns[step];
    }

    /** How many line ends lie between a step and the one before it. */
    int linesBefore(int step) {
        return step == 0 ? 0 : lines[step] - lines[step - 1];
    }

    /** The flags of the moves that are impossible at a step. */
    int barred(int step) {
        return barred[step];
    }

    /** The open cells of the colour that the sweep counts. */
    long even() {
        return even;
    }

    /** The slots whose edges come out of even cells after a step, as in {@link Plugs#occupied}. */
    int evenSlots(int step) {
        int alternate = (lines[step] & 1) == 0 ? 0x11111 : 0x04444;
        // Both new edges come out of the same cell.
        return alternate ^ 1 << 2 * (columns[step] + 1);
    }

    /** The cell that a move's edge down, or to the right, leads to. */
    int beyond(int step, int direction) {
        return cells[step] + (direction == PlugTable.GOES_DOWN ? toDown : toRight);
    }
}
