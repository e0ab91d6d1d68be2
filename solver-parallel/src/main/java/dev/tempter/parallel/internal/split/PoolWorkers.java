package dev.tempter.parallel.internal.split;

import dev.tempter.internal.board.Walk;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Outcome;
import dev.tempter.parallel.internal.pool.Pool;
import java.util.function.Consumer;

/**
 * A pool as the core sees it: threads that share out a loop, or split a search.
 *
 * @param observer is told of each finished split, on the thread that owned it
 */
public record PoolWorkers(Pool pool, Consumer<SplitReport> observer) implements Workers {
    public PoolWorkers(Pool pool) {
        this(pool, report -> {});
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
    public Outcome split(SearchJob job, int depth, Meter meter, Walk walk) {
        SplitReport report = new PrefixSplit(job, depth, meter, walk).run(pool);
        observer.accept(report);
        return report.outcome();
    }
}
