package dev.tempter.internal.cover;

import java.util.List;

/**
 * Cells that hold a cycle of a cover and no part of its walk. A real walk takes one of the exits or leaves them all out,
 * and the cover does neither.
 *
 * @param exits the darts that leave the cells
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never shared.
record Island(int[] cells, List<Integer> exits) {
    /** Requires the exit of that number or, for the number after the last, leaves the island out. */
    void take(int way, Cover cover) {
        if (way < exits.size()) {
            cover.require(exits.get(way));
        } else {
            for (int cell : cells) {
                cover.leaveOut(cell);
            }
        }
    }
}
