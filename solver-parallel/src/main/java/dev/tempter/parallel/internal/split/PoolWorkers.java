package dev.tempter.parallel.internal.split;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.search.Prefixes;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.search.Searcher;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.work.Meter;
import dev.tempter.parallel.internal.pool.Pool;
import org.jspecify.annotations.Nullable;

/**
 * A pool as the core sees it: threads that share out a loop, or split a search.
 *
 * @param totals sums up the splits, if anyone wants to know
 * @param trace records their tasks
 */
public record PoolWorkers(
        Pool pool, Schedule schedule, @Nullable SplitTotals totals, Trace trace) implements Workers {
    // The owner first searches alone for the lesser of these, which is under a millisecond. Most searches end sooner,
    // and so pay nothing for the split.
    private static final int HEAD_START_NODES = 1024;
    private static final int HEAD_START_GRAINS = 32;

    public PoolWorkers(Pool pool) {
        this(pool, Schedules.DEFAULT, null, Trace.OFF);
    }

    @Override
    public int size() {
        return pool.size();
    }

    @Override
    public void forEach(int count, Meter meter, Task task) {
        pool.forEach(count, meter, task);
    }

    @Override
    public Verdict split(SearchJob job, int depth, Meter meter, Walk walk) {
        meter.counters().addSplit();
        long begunNanos = System.nanoTime();
        long nodesBefore = meter.nodes();
        Searcher searcher = job.begin(meter);
        Prefixes prefixes = new Prefixes(Verdict.NO, depth, Prefixes.WHOLE.list());
        if (depth == 0) {
            // While every thread has cases of its own, the head start goes on. A pool of one splits to show the cost.
            long end = nodesBefore + headStart(searcher);
            prefixes =
                    Prefixes.leftWhen(() -> meter.nodes() >= end && (size() == 1 || pool.isHungry()), searcher, walk);
            prefixes = deepen(prefixes, schedule, size(), searcher, walk);
        }
        trace.span("start", begunNanos, prefixes.depth(), meter.nodes() - nodesBefore);
        if (prefixes.list().isEmpty()) {
            return prefixes.verdict();
        }
        meter.expectLongCase();
        return new Race(this, searcher, prefixes.depth(), meter).run(prefixes.list(), walk);
    }

    static int headStart(Searcher searcher) {
        return Math.min(HEAD_START_NODES, HEAD_START_GRAINS * searcher.grain());
    }

    /** Chooses k. The prefixes that it counts are the very ones that the tasks will carry. */
    static Prefixes deepen(Prefixes left, Schedule schedule, int threads, Searcher searcher, Walk walk) {
        return left.deepen(Integer.MAX_VALUE, schedule.prefixesPerThread() * threads, searcher, walk);
    }
}
