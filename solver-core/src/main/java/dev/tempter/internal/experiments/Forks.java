package dev.tempter.internal.experiments;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.WideGrid;
import dev.tempter.internal.work.ExperimentalRule;

/**
 * The {@code forks} rule, for walks that need every free cell.
 *
 * <p>Such a walk must join a cell with only two usable neighbours to both. It has two edges at a free cell and one at
 * each end, so a free cell beside three such cells, or an end beside two, would be a fork.
 */
final class Forks implements ExperimentalRule.Wide {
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

    @Override
    public boolean refutes(WideGrid grid, long[] usable, int head, int door, int steps) {
        if (Bits.count(usable) != steps + 1) {
            return false;
        }
        long[] ends = new long[usable.length];
        Bits.set(ends, head);
        Bits.set(ends, door);
        long[] forced = new long[usable.length];
        for (int word = grid.first(); word < grid.end(); word++) {
            forced[word] = usable[word] & ~ends[word] & ~grid.withThreeNeighboursIn(usable, word);
        }
        long forks = 0;
        for (int word = grid.first(); word < grid.end(); word++) {
            forks |= (usable[word] & grid.withThreeNeighboursIn(forced, word))
                    | (ends[word] & grid.withTwoNeighboursIn(forced, word));
        }
        return forks != 0;
    }
}
