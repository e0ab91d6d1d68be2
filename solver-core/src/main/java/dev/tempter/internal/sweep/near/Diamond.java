package dev.tempter.internal.sweep.near;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.WideBoard;

/**
 * Gives each cell within a radius of a walk's head a bit of a key. Such diamonds tile the plane, so one numbering of the board
 * serves wherever the head is: no two cells of a diamond share a bit, and a move shifts nothing.
 *
 * <pre>
 *     0  1  2  3  4
 *     3  4 (0) 1  2      with a radius of 1, a cell's bit is 3 * row + column, modulo 5
 *     1 (2)(3)(4) 0
 *     4  0 (1) 2  3
 * </pre>
 */
final class Diamond {
    private final WideBoard board;
    private final int[] toDoor;
    private final int bits;
    private final int bitsPerRow;

    // By a bit's place after the head's: how far its cell is from the head, in numbers and in steps.
    private final int[] offsets;
    private final int[] distances;

    Diamond(WideBoard board, int radius, int[] toDoor) {
        this.board = board;
        this.toDoor = toDoor;
        bits = 2 * radius * (radius + 1) + 1;
        bitsPerRow = 2 * radius + 1;
        offsets = new int[bits];
        distances = new int[bits];
        for (int down = -radius; down <= radius; down++) {
            for (int right = Math.abs(down) - radius; right <= radius - Math.abs(down); right++) {
                offsets[bitAt(down, right)] = down * board.stride() + right;
                distances[bitAt(down, right)] = Math.abs(down) + Math.abs(right);
            }
        }
    }

    long[] newKey() {
        return Bits.create(bits);
    }

    int bitOf(int cell) {
        return bits == 1 ? 0 : bitAt(board.row(cell), board.column(cell));
    }

    private int bitAt(int row, int column) {
        return Math.floorMod(row * bitsPerRow + column, bits);
    }

    /**
     * Of some cells around one head, keeps those worth remembering after a move to another: the cells that are around that one
     * too, and through which a walk could still reach the door in so many steps.
     */
    void keepWithinReach(long[] cells, int from, int to, int left) {
        int oldBase = bitOf(from);
        int newBase = bitOf(to);
        for (int bit = Bits.next(cells, 0); bit >= 0; bit = Bits.next(cells, bit + 1)) {
            int cell = from + offsets[placeOf(bit, oldBase)];
            int place = placeOf(bit, newBase);
            if (to == board.door() || to + offsets[place] != cell || toDoor[cell] > left - distances[place]) {
                Bits.clear(cells, bit);
            }
        }
    }

    private int placeOf(int bit, int base) {
        return bit < base ? bit - base + bits : bit - base;
    }
}
