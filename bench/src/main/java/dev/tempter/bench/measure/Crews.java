package dev.tempter.bench.measure;

import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.LongAdder;

/** The probes of one trial, which make checked passes side by side. Most trials have just one. */
final class Crews implements AutoCloseable {
    private final List<Probe> probes;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final LongAdder passes = new LongAdder();
    private final LongAdder unknown = new LongAdder();

    Crews(Variant variant) {
        probes = variant.crews().stream().map(Probe::of).toList();
    }

    /**
     * Has each crew make passes for about so long, and at least one. Each has its own clock, so a slow core holds up no
     * fast one.
     *
     * @return the passes that all make in a second
     */
    CompletableFuture<Double> work(Workload workload, byte[] expected, double seconds) {
        long deadline = System.nanoTime() + (long) (seconds * 1e9);
        return probes.stream()
                .map(probe -> CompletableFuture.supplyAsync(() -> rate(probe, workload, expected, deadline), threads))
                .reduce((some, more) -> some.thenCombine(more, Double::sum))
                .orElseThrow();
    }

    private double rate(Probe probe, Workload workload, byte[] expected, long deadline) {
        long nanos = 0;
        int made = 0;
        do {
            try {
                nanos += probe.pass(workload);
                unknown.add(Reference.check(expected, probe.answers()));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            made++;
        } while (System.nanoTime() - deadline < 0);
        passes.add(made);
        return made * 1e9 / Math.max(1, nanos);
    }

    /** Forgets the warm-up. */
    void startCounting() {
        probes.forEach(Probe::startCounting);
        passes.reset();
        unknown.reset();
    }

    /** A probe's own metrics take it to be alone in its JVM, so crews have none. */
    Map<String, Double> metrics(boolean alone) {
        Map<String, Double> metrics = new HashMap<>(alone ? probes.get(0).metrics(passes.intValue()) : Map.of());
        metrics.put(Metric.UNKNOWN, unknown.doubleValue() / passes.sum());
        return metrics;
    }

    List<CaseCost> costs() {
        return probes.get(0).costs();
    }

    @Override
    public void close() {
        threads.shutdown();
        probes.forEach(Probe::close);
    }
}
