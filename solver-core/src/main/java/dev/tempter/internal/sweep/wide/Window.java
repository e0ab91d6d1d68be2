package dev.tempter.internal.sweep.wide;

import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.sweep.EvenCells;
import dev.tempter.internal.sweep.Frontier;

/**
 * The lengths that a wide sweep looks for, as numbers of even cells, both ends of the walk included.
 *
 * @param oddSurplus a walk with k even cells has k plus this many odd ones
 * @param weight what an even cell counts: 1, or 0 if lengths are not told apart
 */
public record Window(int leastEven, int mostEven, int oddSurplus, int weight) {
    /** All walks, as if each had no even cell and length 0. */
    public static final Window TOTAL = new Window(0, 0, 1, 0);

    public static Window of(WideBoard board, int least, int most) {
        int oddSurplus = (board.start() & 1) + (board.door() & 1) - 1;
        return new Window(EvenCells.fewest(least, oddSurplus), EvenCells.most(most, oddSurplus), oddSurplus, 1);
    }

    int leastOdd() {
        return weight == 0 ? -Frontier.SLOTS : leastEven + oddSurplus;
    }

    /** The length that an element of the complete walk's values stands for. */
    int length(int element) {
        return EvenCells.steps(Math.max(0, leastEven) + element, oddSurplus);
    }

    int evenCells(int length) {
        return EvenCells.most(length, oddSurplus);
    }
}
