package dev.tempter.bench.measure;

import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Variant;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.PoolWorkers;
import dev.tempter.parallel.internal.split.Schedules;
import dev.tempter.parallel.internal.split.SplitTotals;
import dev.tempter.parallel.internal.split.SplitTotals.Sum;
import java.util.HashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;

/** A pool, and the sum of what its splits report. */
final class SplitWatch {
    private final SplitTotals totals = new SplitTotals();
    private final PoolWorkers workers;

    SplitWatch(Variant variant) {
        workers = new PoolWorkers(
                new Pool(variant.threads()),
                variant.schedule() == null ? Schedules.DEFAULT : Schedules.named(variant.schedule()),
                totals,
                null);
    }

    PoolWorkers workers() {
        return workers;
    }

    Pool pool() {
        return workers.pool();
    }

    void startCounting() {
        totals.clear();
    }

    Map<String, Double> metrics(int passes) {
        Map<String, Double> metrics = new HashMap<>();
        if (totals.of(Sum.NODES) > 0) {
            metrics.put(Metric.SPLIT_DEPTH, totals.depths().getAverage());
            metrics.put(Metric.TASKS, (double) totals.of(Sum.TASKS) / passes);
            metrics.put(Metric.STEALS, (double) totals.of(Sum.STEALS) / passes);
            metrics.put(Metric.SPECULATIVE_NODES, (double) totals.of(Sum.SPECULATIVE_NODES) / passes);
            metrics.put(Metric.IDLE_SHARE, totals.idleShare());
            metrics.put(Metric.IMBALANCE, (double) totals.of(Sum.BUSIEST_NODES) * pool().size() / totals.of(Sum.NODES));
        }
        LongSummaryStatistics stopDelays = totals.stopDelays();
        if (stopDelays.getCount() > 0) {
            metrics.put(Metric.STOP_DELAY, stopDelays.getAverage() / 1e9);
            metrics.put(Metric.MAX_STOP_DELAY, stopDelays.getMax() / 1e9);
        }
        return metrics;
    }
}
