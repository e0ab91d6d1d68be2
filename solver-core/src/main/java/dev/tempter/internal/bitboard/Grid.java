package dev.tempter.internal.bitboard;

/**
 * The geometry of a word board. A set of cells is a {@code long}, numbered row by row with no guard column:
 *
 * <pre>
 *    0  1  2  3
 *    4  5  6  7      right is +1, down is +width
 *    8  9 10 11
 * </pre>
 *
 * Shifts mask off what would wrap round a row's end. They may leave bits below the last row, which vanish when the
 * result is intersected with a set of real cells.
 *
 * @param evenCells the cells whose row plus column is even
 * @param reciprocal 2<sup>16</sup> / width, rounded up, to divide by multiplying
 */
public record Grid(int width, long notFirstColumn, long notLastColumn, long evenCells, int reciprocal) {
    private static final Grid[] BY_COLUMNS = new Grid[Long.SIZE + 1];

    static {
        for (int width = 1; width < Long.SIZE; width++) {
            BY_COLUMNS[width] = create(width);
        }
        // Java would turn a shift by 64 into none. A single column numbers its cells just as a single row does.
        BY_COLUMNS[Long.SIZE] = BY_COLUMNS[1];
    }

    public static Grid of(int columns) {
        return BY_COLUMNS[columns];
    }

    private static Grid create(int width) {
        long firstColumn = 0;
        long lastColumn = 0;
        long even = 0;
        long alternate = 0x5555555555555555L;
        for (int first = 0; first < Long.SIZE; first += width, alternate = ~alternate) {
            firstColumn |= 1L << first;
            lastColumn |= 1L << (width - 1) << first;
            even |= (alternate & ((1L << width) - 1)) << first;
        }
        return new Grid(width, ~firstColumn, ~lastColumn, even, (1 << 16) / width + 1);
    }

    /** The lowest cell of a set, as a set. */
    public static long first(long cells) {
        return cells & -cells;
    }

    /** The number of the lowest cell of a set. */
    public static int index(long cells) {
        return Long.numberOfTrailingZeros(cells);
    }

    /** The cells that at least two of the four sets hold. */
    public static long inTwoOf(long a, long b, long c, long d) {
        return (a & b) | (c & d) | ((a | b) & (c | d));
    }

    /** The cells that at least three of the four sets hold. */
    public static long inThreeOf(long a, long b, long c, long d) {
        return (a & b & (c | d)) | (c & d & (a | b));
    }

    public long up(long cells) {
        return cells >>> width;
    }

    public long down(long cells) {
        return cells << width;
    }

    public long left(long cells) {
        return (cells & notFirstColumn) >>> 1;
    }

    public long right(long cells) {
        return (cells & notLastColumn) << 1;
    }

    public long neighbours(long cells) {
        return up(cells) | down(cells) | left(cells) | right(cells);
    }

    public long withTwoNeighboursIn(long cells) {
        return inTwoOf(up(cells), down(cells), left(cells), right(cells));
    }

    public long withThreeNeighboursIn(long cells) {
        return inThreeOf(up(cells), down(cells), left(cells), right(cells));
    }

    /** The neighbours to which edges lead, given the cells that have an edge to the right and those that have one downwards. */
    public long joined(long cells, long across, long along) {
        return (cells & across) << 1 | (cells >>> 1 & across) | down(cells & along) | (up(cells) & along);
    }

    /** The seeds, and all that they reach through the passable cells. */
    public long flood(long seeds, long passable) {
        long reached = seeds;
        long before;
        do {
            before = reached;
            reached |= neighbours(reached) & passable;
        } while (reached != before);
        return reached;
    }

    /** The most steps that some free cells allow a walk from a cell, by their colours. It may have the wrong parity. */
    public int mostSteps(long free, long from) {
        return Colours.mostStepsIn(free, colourOf(from));
    }

    /** The cells of the same chessboard colour as the given one. */
    public long colourOf(long cell) {
        return evenCells ^ ((long) Long.bitCount(evenCells & cell) - 1);
    }

    public int row(int cell) {
        return cell * reciprocal >>> 16;
    }

    public int column(int cell) {
        return cell - row(cell) * width;
    }

    public int manhattan(int from, int to) {
        int rows = row(from) - row(to);
        return Math.abs(rows) + Math.abs(from - to - rows * width);
    }
}
