package dev.tempter.internal.experiments;

import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.work.ExperimentalRule;

/**
 * The {@code forks} rule, for walks that need every free cell.
 *
 * <p>Such a walk must join a cell with only two usable neighbours to both. It has two edges at a free cell and one at
 * each end, so a free cell beside three such cells, or an end beside two, would be a fork.
 */
final class Forks implements ExperimentalRule {
    @Override
    public String name() {
        return "forks";
    }

    @Override
    public boolean refutes(Grid grid, long free, long head, long door, int steps) {
        if (Long.bitCount(free) != steps - 1) {
            return false;
        }
        long ends = head | door;
        long forced = free & ~grid.withThreeNeighboursIn(free | ends);
        return (free & grid.withThreeNeighboursIn(forced)) != 0 || (ends & grid.withTwoNeighboursIn(forced)) != 0;
    }
}
