package dev.tempter.bench.measure;

import dev.tempter.bench.result.Metric;
import dev.tempter.internal.work.Outcome;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.PoolWorkers;
import dev.tempter.parallel.internal.split.SplitReport;
import java.util.HashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;

/** A pool, and the sum of what its splits report. */
final class SplitWatch {
    private final Pool pool;
    private long stealsBefore;
    private long busiestTaskNodes;
    private long allTaskNodes;
    private LongSummaryStatistics stopDelays = new LongSummaryStatistics();

    SplitWatch(int threads) {
        pool = new Pool(threads);
    }

    PoolWorkers workers() {
        return new PoolWorkers(pool, this::observe);
    }

    Pool pool() {
        return pool;
    }

    private synchronized void observe(SplitReport report) {
        long busiest = 0;
        for (long nodes : report.taskNodes()) {
            busiest = Math.max(busiest, nodes);
            allTaskNodes += nodes;
        }
        busiestTaskNodes += busiest;
        if (report.outcome() == Outcome.FOUND) {
            stopDelays.accept(report.stopDelayNanos());
        }
    }

    synchronized void startCounting() {
        stealsBefore = pool.steals();
        busiestTaskNodes = 0;
        allTaskNodes = 0;
        stopDelays = new LongSummaryStatistics();
    }

    synchronized Map<String, Double> metrics(int passes) {
        Map<String, Double> metrics = new HashMap<>();
        metrics.put(Metric.STEALS, (double) (pool.steals() - stealsBefore) / passes);
        if (allTaskNodes > 0) {
            metrics.put(Metric.IMBALANCE, (double) busiestTaskNodes * pool.size() / allTaskNodes);
        }
        if (stopDelays.getCount() > 0) {
            metrics.put(Metric.STOP_DELAY, stopDelays.getAverage() / 1e9);
            metrics.put(Metric.MAX_STOP_DELAY, stopDelays.getMax() / 1e9);
        }
        return metrics;
    }
}
