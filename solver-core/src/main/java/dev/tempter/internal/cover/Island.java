package dev.tempter.internal.cover;

import java.util.BitSet;
import java.util.SplittableRandom;

/**
 * Cells that hold a cycle of a cover and no part of its walk. A real walk takes one of the exits or leaves them all out,
 * and the cover does neither.
 *
 * @param exits the edges that leave the cells, each as four times its inner cell plus its direction
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never shared.
record Island(int[] cells, int[] exits) {
    void shuffleExits(SplittableRandom random) {
        for (int last = exits.length - 1; last > 0; last--) {
            int other = random.nextInt(last + 1);
            int exit = exits[last];
            exits[last] = exits[other];
            exits[other] = exit;
        }
    }

    /** Requires the exit of that number or, for the number after the last, leaves the island out. */
    void take(int way, Cover cover) {
        if (way < exits.length) {
            cover.require(exits[way] >> 2, exits[way] & 3);
        } else {
            for (int cell : cells) {
                cover.leaveOut(cell);
            }
        }
    }

    /** No walk of use takes an exit whose branch was refuted, so other branches need not try it again. */
    void forbidExits(BitSet refuted, Cover cover) {
        for (int way = 0; way < exits.length; way++) {
            if (refuted.get(way)) {
                cover.forbid(exits[way] >> 2, exits[way] & 3);
            }
        }
    }
}
