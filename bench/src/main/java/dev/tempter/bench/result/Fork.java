package dev.tempter.bench.result;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.math3.stat.StatUtils;

/**
 * What one JVM measured, after its warm-up.
 *
 * @param seconds the raw samples, each the mean time of one pass over the workload
 * @param metrics by the names in {@link Metric}
 */
public record Fork(List<Double> seconds, Map<String, Double> metrics) {
    public Fork {
        seconds = List.copyOf(requireNonNull(seconds, "seconds is missing"));
        metrics = new TreeMap<>(Map.copyOf(requireNonNull(metrics, "metrics is missing")));
        if (seconds.isEmpty() || !seconds.stream().allMatch(sample -> sample > 0 && Double.isFinite(sample))) {
            throw new IllegalArgumentException("a fork needs samples, all of them positive");
        }
    }

    /** The median, which one disturbed sample cannot move. */
    public double typicalSeconds() {
        return StatUtils.percentile(samples(), 50);
    }

    double[] samples() {
        return seconds.stream().mapToDouble(Double::doubleValue).toArray();
    }
}
