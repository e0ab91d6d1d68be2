package dev.tempter.internal.count;

import static java.util.Objects.requireNonNull;

import dev.tempter.Reason;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.sweep.dense.DenseSweep;
import dev.tempter.internal.sweep.wide.Numbering;
import dev.tempter.internal.sweep.wide.WideSweep;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import dev.tempter.internal.work.Technique;
import java.math.BigInteger;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Counts or numbers the walks through one block, in whichever way is expected to be quickest. */
final class BlockCounting {
    /** A wide sweep of so few states is over before a dense one has its tables. */
    private static final double FEW_STATES = 500;

    /** The search for an order may take a few hundredths of a rival's time, at 30 ns for a state's worth of it. */
    private static final double NANOS_PER_EFFORT = 1000;

    private final MemoryBudget memory;
    private final ParallelFor threads;
    private final boolean byLength;
    private final boolean knowsDistances;

    /** Unless it counts by length, it gives the total of all walks, under 0. */
    BlockCounting(Settings settings, ParallelFor threads, boolean byLength) {
        this.memory = settings.memory();
        this.threads = threads;
        this.byLength = byLength;
        knowsDistances = byLength && settings.has(Technique.DISTANCE);
    }

    /** The number of walks of each length in the block's window that has any; null if the meter has stopped. */
    @Nullable
    SortedMap<Integer, BigInteger> count(Reduced.Factor part, Meter meter) {
        try {
            Sweeps sweeps;
            // The sweeps need the memory that the trial counts held.
            try (MemoryLease lease = new MemoryLease(memory)) {
                NearWalks near = knowsDistances ? new NearWalks(part.board(), lease, threads) : null;
                double nearNanos = near == null ? Double.POSITIVE_INFINITY : near.nanos(part.most(), meter);
                sweeps = nearNanos == 0 ? null : new Sweeps(part, nearNanos, meter);
                if (near != null && (sweeps == null || nearNanos < sweeps.nanos())) {
                    return near.count(part.least(), part.most(), false, meter).counts();
                }
            }
            return requireNonNull(sweeps).count(meter);
        } catch (MemoryLease.Exceeded overBudget) {
            meter.stopFor(Reason.MEMORY);
            return null;
        }
    }

    /** The choice depends on the block alone, and so do the numbers. Null if the meter has stopped. */
    @Nullable
    Numbering number(Reduced.Factor part, MemoryLease lease, Meter meter) {
        NearWalks near = new NearWalks(part.board(), lease, threads);
        double nearNanos = near.nanos(part.most(), meter);
        WideSweep wide = nearNanos == 0 ? null : new WideSweep(part.board(), memory);
        if (wide != null && Double.isFinite(nearNanos)) {
            wide.plan(nearNanos / NANOS_PER_EFFORT, lease, threads, meter);
        }
        if (wide == null || nearNanos < wide.nanos(1)) {
            return near.count(part.least(), part.most(), true, meter);
        }
        Numbering index = wide.index(part.least(), part.most(), lease, threads, meter);
        if (index == null) {
            meter.stopFor(wide.obstacle());
        }
        return index;
    }

    /** The dense and the wide sweep of a block, planned. */
    private final class Sweeps {
        private final Reduced.Factor part;
        private final WideSweep wide;

        /** Null unless it is the better one. */
        private final @Nullable DenseSweep dense;

        Sweeps(Reduced.Factor part, double rivalNanos, Meter meter) {
            this.part = part;
            wide = new WideSweep(part.board(), memory);
            double straightCost = wide.cost();
            DenseSweep best = straightCost <= FEW_STATES
                    ? null
                    : DenseSweep.best(part.board(), part.least(), part.most(), byLength, memory.capacity());
            boolean fits = best != null && best.bytes() <= memory.capacity();
            wide.plan(
                    Math.min(rivalNanos, best != null && fits ? best.nanos() : rivalNanos) / NANOS_PER_EFFORT,
                    threads,
                    meter);
            dense = best != null
                            && best.nanos() < wide.nanos(best.wordsPerState())
                            && (fits || isBeyondBudget(best, wide.cost() / straightCost))
                    ? best
                    : null;
        }

        double nanos() {
            return dense != null ? dense.nanos() : wide.nanos(1);
        }

        @Nullable
        SortedMap<Integer, BigInteger> count(Meter meter) {
            if (dense != null) {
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
        private boolean isBeyondBudget(DenseSweep best, double shareOfStates) {
            return !byLength
                    && shareOfStates * best.mostCounts() * best.wordsPerState() * Long.BYTES > memory.capacity();
        }
    }
}
