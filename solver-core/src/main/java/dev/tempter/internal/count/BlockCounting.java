package dev.tempter.internal.count;

import dev.tempter.internal.sweep.dense.DenseSweep;
import dev.tempter.internal.sweep.wide.WideSweep;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import java.math.BigInteger;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Counts the walks through one block, with whichever of the dense and the wide sweep is expected to be quicker. */
final class BlockCounting {
    /** A wide sweep of so few states is over before a dense one has its tables. */
    private static final double FEW_STATES = 500;

    /** The search for an order may take a few hundredths of the dense sweep's time, at 30 ns for a state's worth of it. */
    private static final double DENSE_NANOS_PER_EFFORT = 1000;

    private final MemoryBudget memory;
    private final ParallelFor threads;
    private final boolean byLength;

    /** Unless it counts by length, it gives the total of all walks, under 0. */
    BlockCounting(MemoryBudget memory, ParallelFor threads, boolean byLength) {
        this.memory = memory;
        this.threads = threads;
        this.byLength = byLength;
    }

    /** The number of walks of each length in the block's window that has any; null if the meter has stopped. */
    @Nullable
    SortedMap<Integer, BigInteger> count(Reduced.Factor part, Meter meter) {
        WideSweep wide = new WideSweep(part.board(), memory);
        double straightCost = wide.cost();
        DenseSweep dense = straightCost <= FEW_STATES
                ? null
                : DenseSweep.best(part.board(), part.least(), part.most(), byLength, memory.capacity());
        boolean fits = dense != null && dense.bytes() <= memory.capacity();
        wide.plan(
                dense != null && fits ? dense.nanos() / DENSE_NANOS_PER_EFFORT : Double.POSITIVE_INFINITY,
                threads,
                meter);
        if (dense != null
                && dense.nanos() < wide.nanos(dense.wordsPerState())
                && (fits || isBeyondBudget(dense, wide.cost() / straightCost))) {
            return dense.counts(memory, threads, meter);
        }
        SortedMap<Integer, BigInteger> counts = wide.counts(part.least(), part.most(), byLength, threads, meter);
        if (counts == null) {
            meter.stopFor(wide.obstacle());
        }
        return counts;
    }

    /**
     * No state of a total is pruned, so a wide sweep need not fill the budget to find that it does not fit. It has about
     * the dense sweep's states, less what a better order saves, and at least the same words for each.
     */
    private boolean isBeyondBudget(DenseSweep dense, double shareOfStates) {
        return !byLength && shareOfStates * dense.mostCounts() * dense.wordsPerState() * Long.BYTES > memory.capacity();
    }
}
