package dev.tempter.parallel.internal.split;

import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.LongSummaryStatistics;
import java.util.Map;

/** The sum of the splits that called on other threads. Read it once they have ended. */
public final class SplitTotals {
    private IntSummaryStatistics depths = new IntSummaryStatistics();
    private LongSummaryStatistics stopDelays = new LongSummaryStatistics();
    private final Map<Sum, Long> sums = new EnumMap<>(Sum.class);

    /** What is added up. Threads that took no part in a split do not count in its times. */
    public enum Sum {
        TASKS,
        /** Tasks that were run by another thread than their maker. */
        STEALS,
        /** Tasks that a running task made for an idle thread. */
        HAND_OVERS,
        NODES,
        /** The nodes of each split's busiest thread. */
        BUSIEST_NODES,
        /** Nodes after the walk in search order, which one thread would have spared. */
        SPECULATIVE_NODES,
        /** The moves of the tasks' prefixes: all that a split does twice. */
        RETRACED_MOVES,
        THREAD_NANOS,
        IDLE_NANOS
    }

    synchronized void add(SplitReport report) {
        depths.accept(report.depth());
        if (report.stopDelayNanos() >= 0) {
            stopDelays.accept(report.stopDelayNanos());
        }
        add(Sum.STEALS, report.steals());
        add(Sum.SPECULATIVE_NODES, report.speculativeNodes());
        long busiest = 0;
        for (SplitReport.Share share : report.shares()) {
            add(Sum.TASKS, share.tasks());
            add(Sum.HAND_OVERS, share.handOvers());
            add(Sum.NODES, share.nodes());
            add(Sum.RETRACED_MOVES, share.retracedMoves());
            add(Sum.THREAD_NANOS, report.nanos());
            add(Sum.IDLE_NANOS, report.nanos() - share.busyNanos());
            busiest = Math.max(busiest, share.nodes());
        }
        add(Sum.BUSIEST_NODES, busiest);
    }

    private void add(Sum sum, long amount) {
        sums.merge(sum, amount, Long::sum);
    }

    public synchronized long of(Sum sum) {
        return sums.getOrDefault(sum, 0L);
    }

    /** The share of the threads' time in which they had no task. */
    public synchronized double idleShare() {
        return (double) of(Sum.IDLE_NANOS) / of(Sum.THREAD_NANOS);
    }

    public synchronized void clear() {
        depths = new IntSummaryStatistics();
        stopDelays = new LongSummaryStatistics();
        sums.clear();
    }

    /** The k of each split. */
    public synchronized IntSummaryStatistics depths() {
        return depths;
    }

    /** The nanoseconds from each walk being found to the last thread stopping. */
    public synchronized LongSummaryStatistics stopDelays() {
        return stopDelays;
    }
}
