package dev.tempter.bench.measure;

import dev.tempter.Verdict;
import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.settings.Catalog;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Counters.Tally;
import dev.tempter.internal.work.Technique;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.HdrHistogram.Histogram;

/** Solves one case at a time, with all the threads to itself, and times each. */
final class SingleProbe extends Probe {
    private static final int SIGNIFICANT_DIGITS = 3;

    private final Policy policy;
    private final boolean screensByParity;
    private final Histogram latency = new Histogram(SIGNIFICANT_DIGITS);

    SingleProbe(Variant variant) {
        super(variant);
        policy = new Policy(variant.settings(), workers);
        screensByParity = variant.settings().has(Technique.PARITY);
    }

    /** On a thread of the pool, as in {@code solve}. */
    @Override
    Pass pass(Workload workload) {
        return CompletableFuture.supplyAsync(() -> solveAll(workload), workers.pool()::start)
                .join();
    }

    private Pass solveAll(Workload workload) {
        costs.clear();
        byte[] answers = new byte[workload.size()];
        long total = 0;
        for (int index = 0; index < workload.size(); index++) {
            long begun = System.nanoTime();
            Verdict verdict = workload.solve(index, policy).verdict();
            long nanos = System.nanoTime() - begun;
            costs.add(new CaseCost(verdict, policy.meter().nodes(), nanos));
            latency.recordValue(nanos);
            answers[index] = Reference.letter(verdict);
            total += nanos;
        }
        return new Pass(total, answers);
    }

    @Override
    Map<String, Double> takeMetrics(int passes) {
        Counters counters = policy.meter().counters();
        Map<String, Double> metrics = super.takeMetrics(passes);
        metrics.put(Metric.NODES, (double) counters.get(Tally.NODES) / passes);
        for (String percentile : Metric.PERCENTILES) {
            metrics.put(
                    Metric.LATENCY + percentile, latency.getValueAtPercentile(Double.parseDouble(percentile)) / 1e9);
        }
        for (Technique technique : Catalog.switchable()) {
            long calls = counters.calls(technique);
            long prunes = counters.prunes(technique);
            if (technique.equals(Technique.PARITY) && screensByParity) {
                // The policy's screen tests parity once a case, and counts only what it decides.
                calls = latency.getTotalCount();
                prunes = counters.decided(technique);
            }
            if (calls > 0) {
                metrics.put(Metric.CALLS + technique.label(), (double) calls / passes);
                metrics.put(Metric.PRUNES + technique.label(), (double) prunes / passes);
            }
        }
        latency.reset();
        counters.clear();
        return metrics;
    }
}
