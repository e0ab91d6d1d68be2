package dev.tempter.internal.count;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.WideBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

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

    /** A cell of the diamond, relative to its head. */
    private record Place(int offset, int bit, int distance) {}

    /** By the direction of a move: the places around the new head that were also around the old one. */
    private final Place[][] kept = new Place[WideBoard.DIRECTIONS][];

    Diamond(WideBoard board, int radius, int[] toDoor) {
        this.board = board;
        this.toDoor = toDoor;
        bits = 2 * radius * (radius + 1) + 1;
        bitsPerRow = 2 * radius + 1;
        int[] downs = {0, 1, 0, -1};
        int[] rights = {1, 0, -1, 0};
        for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
            List<Place> places = new ArrayList<>();
            for (int down = -radius; down <= radius; down++) {
                for (int right = Math.abs(down) - radius; right <= radius - Math.abs(down); right++) {
                    if (Math.abs(down + downs[direction]) + Math.abs(right + rights[direction]) <= radius) {
                        places.add(new Place(
                                down * board.offset(WideBoard.DOWN) + right,
                                bitAt(down, right),
                                Math.abs(down) + Math.abs(right)));
                    }
                }
            }
            kept[direction] = places.toArray(Place[]::new);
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

    /** Marks the cells worth remembering after a move: those through which a walk could still reach the door in so many steps. */
    void markWithinReach(int head, int direction, int left, long[] reach) {
        Arrays.fill(reach, 0);
        int base = bitOf(head);
        for (Place place : kept[direction]) {
            int cell = head + place.offset;
            if (toDoor[head] > 0 && cell >= 0 && cell < toDoor.length && toDoor[cell] <= left - place.distance) {
                int bit = base + place.bit;
                Bits.set(reach, bit < bits ? bit : bit - bits);
            }
        }
    }
}
