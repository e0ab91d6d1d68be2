package dev.tempter.internal.bitboard;

/**
 * A board with sides up to 8, as the fast reader first has it: a byte is a column, and a bit of it is a row.
 *
 * <pre>
 *    0  8 16 24
 *    1  9 17 25      right is +8, down is +1, whatever the width
 *    2 10 18 26
 * </pre>
 *
 * Most cases are decided in this form, so only the rest are packed into that of a {@link Grid}.
 */
public final class ByteColumns {
    public static final int SIDE = 8;

    // A byte for each direction: right, down, left and up.
    private static final int LETTERS = 'U' << 24 | 'L' << 16 | 'D' << 8 | 'R';
    private static final int CHANGES = -1 << 24 | (-SIDE & 0xFF) << 16 | 1 << 8 | SIDE;

    private ByteColumns() {}

    public static int manhattan(int from, int to) {
        return Math.abs(row(from) - row(to)) + Math.abs(column(from) - column(to));
    }

    /** In its lowest bit, the chessboard colour of a cell; or of the exclusive or of two, whether their colours differ. */
    public static int colour(int cell) {
        return cell ^ column(cell);
    }

    /** The cell's number when cells are counted row by row, so many to a row. */
    public static int renumber(int cell, int width) {
        return row(cell) * width + column(cell);
    }

    /** {@link #renumber} for a whole set: it is transposed, and its rows are closed up in pairs, fours and eights. */
    public static long pack(long cells, int width) {
        long rows = transpose(cells);
        rows = closeUp(rows, 0x00FF00FF00FF00FFL, SIDE - width);
        rows = closeUp(rows, 0x0000FFFF0000FFFFL, 2 * (SIDE - width));
        return closeUp(rows, 0x00000000FFFFFFFFL, 4 * (SIDE - width));
    }

    /** Writes the letters of a walk's steps, given the cells that are joined to the one below and to the one on the right. */
    public static void writeMoves(long down, long right, int start, int steps, byte[] into, int at) {
        long up = down << 1;
        long left = right << SIDE;
        // A cell has two edges, so the exclusive or of their directions and the way in gives the way out.
        long vertical = down ^ up;
        long backwards = up ^ left;
        int direction = (int) ((vertical >>> start & 1) | (backwards >>> start & 1) << 1);
        for (int step = 0, cell = start; step < steps; step++) {
            into[at + step] = (byte) (LETTERS >>> direction * Byte.SIZE);
            cell += (byte) (CHANGES >>> direction * Byte.SIZE);
            direction ^= 2 ^ (int) ((vertical >>> cell & 1) | (backwards >>> cell & 1) << 1);
        }
    }

    /** Turns bytes that are rows into bytes that are columns, or back. */
    public static long transpose(long cells) {
        long pairs = swap(cells, 0x00AA00AA00AA00AAL, SIDE - 1);
        long fours = swap(pairs, 0x0000CCCC0000CCCCL, 2 * (SIDE - 1));
        return swap(fours, 0x00000000F0F0F0F0L, 4 * (SIDE - 1));
    }

    private static int row(int cell) {
        return cell & (SIDE - 1);
    }

    private static int column(int cell) {
        return cell >>> 3;
    }

    /** Exchanges each bit of the mask with the one so many places above it. */
    private static long swap(long bits, long mask, int apart) {
        long unequal = (bits ^ bits >>> apart) & mask;
        return bits ^ unequal ^ unequal << apart;
    }

    private static long closeUp(long bits, long staying, int gap) {
        return (bits & staying) | (bits & ~staying) >>> gap;
    }
}
