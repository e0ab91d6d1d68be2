package dev.tempter.bench.result;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * One variant on one workload.
 *
 * @param label its part in the study, by which two studies are paired
 */
public record Measurement(Cases workload, String label, Variant variant, List<Fork> forks) {
    /** With more spread than this, only gross differences can be told from noise. */
    private static final double STEADY_SPREAD = 0.15;

    /** What identifies a workload. */
    public record Cases(String name, int count, long bytes, String sha256) {
        public Cases {
            requireNonNull(name);
            requireNonNull(sha256);
        }
    }

    public Measurement {
        requireNonNull(workload);
        requireNonNull(label);
        requireNonNull(variant);
        forks = List.copyOf(forks);
        if (forks.isEmpty() || workload.count() < 1) {
            throw new IllegalArgumentException("a measurement needs a fork and a case");
        }
    }

    /** One figure for each JVM. Samples within a JVM share its compiled code, so they are not independent. */
    public double[] forkSeconds() {
        return forks.stream().mapToDouble(Fork::typicalSeconds).toArray();
    }

    /** The time of one pass. */
    public double seconds() {
        return StatUtils.geometricMean(forkSeconds());
    }

    /** The standard deviation among JVMs, as a share of their mean; not a number for a single JVM. */
    public double spread() {
        double[] seconds = forkSeconds();
        return seconds.length < 2 ? Double.NaN : Math.sqrt(StatUtils.variance(seconds)) / StatUtils.mean(seconds);
    }

    public boolean isUnsteady() {
        return spread() > STEADY_SPREAD;
    }

    /** The mean over the JVMs; not a number if it does not apply. */
    public double metric(String name) {
        return values(name).average().orElse(Double.NaN);
    }

    public double greatest(String name) {
        return values(name).max().orElse(Double.NaN);
    }

    /** A percentile of the time per case. The hundredth is the worst that any JVM saw. */
    public double latency(String percentile) {
        String name = Metric.latency(percentile);
        return percentile.equals("100") ? greatest(name) : metric(name);
    }

    /** Whether some case met the time limit, which makes the time a lower bound. */
    public boolean timedOut() {
        return metric(Metric.UNKNOWN) > 0;
    }

    private DoubleStream values(String name) {
        return forks.stream()
                .filter(fork -> fork.metrics().containsKey(name))
                .mapToDouble(fork -> requireNonNull(fork.metrics().get(name)));
    }
}
