package dev.tempter.parallel.internal.split;

import java.util.Collection;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.List;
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

    /** Returns when the race's last thread stopped. */
    synchronized long addRace(int depth, long begunNanos, Collection<Runner> runners, long steals) {
        List<Runner> active =
                runners.stream().filter(runner -> runner.tasks > 0).toList();
        long endedNanos =
                active.stream().mapToLong(runner -> runner.endedNanos).max().orElse(begunNanos);
        long busiest = 0;
        for (Runner runner : active) {
            add(Sum.TASKS, runner.tasks);
            add(Sum.HAND_OVERS, runner.handOvers);
            add(Sum.NODES, runner.meter.nodes());
            add(Sum.RETRACED_MOVES, runner.retracedMoves);
            add(Sum.THREAD_NANOS, endedNanos - begunNanos);
            add(Sum.IDLE_NANOS, endedNanos - begunNanos - runner.busyNanos);
            busiest = Math.max(busiest, runner.meter.nodes());
        }
        add(Sum.BUSIEST_NODES, busiest);
        add(Sum.STEALS, steals);
        depths.accept(depth);
        return endedNanos;
    }

    synchronized void addWalk(long speculativeNodes, long stopDelayNanos) {
        add(Sum.SPECULATIVE_NODES, speculativeNodes);
        stopDelays.accept(stopDelayNanos);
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
