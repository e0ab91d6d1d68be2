package dev.tempter.parallel.internal.split;

import java.util.List;

/**
 * How one race went.
 *
 * @param depth the k that was used
 * @param shares one for each thread that took part
 * @param steals the tasks that were run by another thread than their maker
 * @param speculativeNodes those that lie after the walk in search order, so that one thread would have spared them
 * @param stopDelayNanos from a walk being found to the last thread stopping; negative if none was found
 */
record SplitReport(int depth, long nanos, List<Share> shares, long steals, long speculativeNodes, long stopDelayNanos) {
    /** One thread's part. */
    record Share(long nodes, long tasks, long handOvers, long retracedMoves, long busyNanos, long endedNanos) {}
}
