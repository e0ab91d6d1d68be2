package dev.tempter.bench.measure;

import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.PoolWorkers;
import dev.tempter.parallel.internal.split.Schedules;
import dev.tempter.parallel.internal.split.SplitTotals;
import dev.tempter.parallel.internal.split.SplitTotals.Sum;
import dev.tempter.parallel.internal.split.Trace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.concurrent.ExecutionException;

/** Makes passes over a workload in one of the ways that {@link Variant.Mode} lists, on a pool of its own. */
abstract class Probe implements AutoCloseable {
    final int threads;
    final PoolWorkers workers;

    /** The cases of the last pass, if they were timed one by one. */
    final List<CaseCost> costs = new ArrayList<>();

    private final SplitTotals totals = new SplitTotals();

    /** The nanoseconds that count, and the first letter of each answer. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to box.
    record Pass(long nanos, byte[] answers) {}

    Probe(Variant variant) {
        threads = variant.threads();
        workers = new PoolWorkers(new Pool(threads), Schedules.named(variant.scheduleName()), totals, Trace.OFF);
    }

    /** Answers every case. */
    abstract Pass pass(Workload workload) throws IOException, InterruptedException, ExecutionException;

    /** Returns what was counted in the passes since the last call, and starts afresh. */
    Map<String, Double> takeMetrics(int passes) {
        Map<String, Double> metrics = new HashMap<>();
        double nodes = totals.of(Sum.NODES);
        if (nodes > 0) {
            metrics.put(Metric.SPLIT_DEPTH, totals.depths().getAverage());
            metrics.put(Metric.TASKS, (double) totals.of(Sum.TASKS) / passes);
            metrics.put(Metric.STEALS, (double) totals.of(Sum.STEALS) / passes);
            metrics.put(Metric.SPECULATIVE_NODES, (double) totals.of(Sum.SPECULATIVE_NODES) / passes);
            metrics.put(Metric.IDLE_SHARE, totals.idleShare());
            metrics.put(Metric.IMBALANCE, totals.of(Sum.BUSIEST_NODES) / (nodes / threads));
        }
        LongSummaryStatistics stopDelays = totals.stopDelays();
        if (stopDelays.getCount() > 0) {
            metrics.put(Metric.STOP_DELAY, stopDelays.getAverage() / 1e9);
            metrics.put(Metric.MAX_STOP_DELAY, stopDelays.getMax() / 1e9);
        }
        totals.clear();
        return metrics;
    }

    @Override
    public void close() {
        workers.pool().close();
    }
}
