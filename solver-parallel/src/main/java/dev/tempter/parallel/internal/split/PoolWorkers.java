package dev.tempter.parallel.internal.split;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.search.Prefixes;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.search.Searcher;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.work.Counters.Tally;
import dev.tempter.internal.work.Meter;
import dev.tempter.parallel.internal.pool.Pool;
import java.util.function.BooleanSupplier;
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
        meter.counters().add(Tally.SPLITS, 1);
        long begunNanos = System.nanoTime();
        long nodesBefore = meter.nodes();
        Searcher searcher = job.begin(meter);
        // While every thread has cases of its own, the head start goes on. A pool of one splits to show the cost.
        Prefixes prefixes = depth > 0
                ? new Prefixes(Verdict.NO, depth, Prefixes.WHOLE.list())
                : chooseDepth(searcher, meter, walk, schedule, size(), () -> size() == 1 || pool.isHungry());
        trace.span("start", begunNanos, prefixes.depth(), meter.nodes() - nodesBefore);
        if (prefixes.list().isEmpty()) {
            return prefixes.verdict();
        }
        meter.expectLongCase();
        return new Race(this, searcher, prefixes.depth(), meter).run(prefixes.list(), walk);
    }

    /** Searches alone until the head start is over and help is at hand, and then lengthens the prefixes that are left. */
    static Prefixes chooseDepth(
            Searcher searcher, Meter meter, Walk walk, Schedule schedule, int threads, BooleanSupplier helpIsAtHand) {
        long end = meter.nodes() + Math.min(HEAD_START_NODES, HEAD_START_GRAINS * searcher.grain());
        Prefixes left = Prefixes.leftWhen(() -> meter.nodes() >= end && helpIsAtHand.getAsBoolean(), searcher, walk);
        return left.deepen(Integer.MAX_VALUE, schedule.prefixesPerThread() * threads, searcher, walk);
    }
}
