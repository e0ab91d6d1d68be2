package dev.tempter.bench.result;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.jspecify.annotations.Nullable;

/**
 * One variant on one workload.
 *
 * @param label its part in the study, by which two studies are paired
 * @param answers a checksum of the verdicts that every pass gave; null if some were unknown, and in files of release 1
 */
public record Measurement(
        Cases workload,
        String label,
        Variant variant,
        List<Fork> forks,
        @Nullable String answers) {
    /** What identifies a workload. */
    public record Cases(String name, int count, long bytes, String sha256) {
        public Cases {
            requireNonNull(name, "name is missing");
            requireNonNull(sha256, "sha256 is missing");
        }
    }

    public Measurement {
        requireNonNull(workload, "workload is missing");
        requireNonNull(label, "label is missing");
        requireNonNull(variant, "variant is missing");
        forks = List.copyOf(requireNonNull(forks, "forks is missing"));
        if (forks.isEmpty() || workload.count() < 1) {
            throw new IllegalArgumentException("a measurement needs a fork and a case");
        }
    }

    /** By which it is paired with that of another study. */
    public String name() {
        return workload.name() + ", " + label;
    }

    public int cases() {
        return workload.count();
    }

    /** One figure for each JVM. Samples within a JVM share its compiled code, so they are not independent. */
    public double[] forkSeconds() {
        return forks.stream().mapToDouble(Fork::typicalSeconds).toArray();
    }

    /** The JVMs; or, where there is one, its samples. */
    double[] observations() {
        return forks.size() > 1 ? forkSeconds() : forks.get(0).samples();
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

    /** The mean over the JVMs; not a number if it does not apply. */
    public double metric(String name) {
        return values(name).average().orElse(Double.NaN);
    }

    public double greatest(String name) {
        return values(name).max().orElse(Double.NaN);
    }

    /** The nodes of a pass, if every JVM counted the very same. */
    public @Nullable Long exactNodes() {
        double[] counts = values(Metric.NODES).distinct().toArray();
        boolean exact = counts.length == 1 && counts[0] == Math.rint(counts[0]) && !metLimit();
        return exact ? (long) counts[0] : null;
    }

    /** The nodes of a pass, if another run would count the same: on one thread, or where several JVMs did. */
    public double repeatableNodes() {
        boolean repeatable = variant.threads() == 1 || (forks.size() > 1 && exactNodes() != null);
        return repeatable ? metric(Metric.NODES) : Double.NaN;
    }

    /** Each JVM's time for a case. */
    public double[] caseSeconds() {
        return MathArrays.scale(1.0 / workload.count(), forkSeconds());
    }

    /** What should be the same in two measurements that are compared. */
    public Map<String, String> facts() {
        String cases = workload.count() + " cases, SHA-256 " + workload.sha256();
        return Map.of("options", variant.options(), "workload " + workload.name(), cases);
    }

    /** Whether some case met a limit, which makes the time and the nodes lower bounds. */
    public boolean metLimit() {
        return metric(Metric.UNKNOWN) > 0;
    }

    private DoubleStream values(String name) {
        return forks.stream()
                .filter(fork -> fork.metrics().containsKey(name))
                .mapToDouble(fork -> requireNonNull(fork.metrics().get(name)));
    }
}
