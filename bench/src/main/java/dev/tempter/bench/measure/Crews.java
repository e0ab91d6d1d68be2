package dev.tempter.bench.measure;

import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.LongAdder;

/** The probes of one trial, which make checked passes side by side. Most trials have just one. */
final class Crews implements AutoCloseable {
    private final Variant variant;
    private final List<Probe> probes;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final LongAdder passes = new LongAdder();
    private final LongAdder unknown = new LongAdder();

    Crews(Variant variant) {
        this.variant = variant;
        probes = variant.crews().stream().map(Crews::probe).toList();
    }

    private static Probe probe(Variant crew) {
        return switch (crew.mode()) {
            case BATCH -> new FileProbe(crew);
            case PIPE -> new PipeProbe(crew);
            case SINGLE -> new SingleProbe(crew);
            case TEXTBOOK ->
                new Probe(crew) {
                    @Override
                    Probe.Pass pass(Workload workload) throws IOException {
                        long begun = System.nanoTime();
                        byte[] lines = Textbook.answerAll(workload.text());
                        return new Probe.Pass(System.nanoTime() - begun, Reference.letters(lines, lines.length));
                    }
                };
        };
    }

    /**
     * Has each crew make passes for about so long, and at least one. Each has its own clock, so a slow core holds up no
     * fast one.
     *
     * @return the passes that all make in a second
     */
    CompletableFuture<Double> work(Reference cases, double seconds) {
        long deadline = System.nanoTime() + (long) (seconds * 1e9);
        return probes.stream()
                .map(probe -> CompletableFuture.supplyAsync(() -> rate(probe, cases, deadline), threads))
                .reduce((some, more) -> some.thenCombine(more, Double::sum))
                .orElseThrow();
    }

    private double rate(Probe probe, Reference cases, long deadline) {
        long nanos = 0;
        int made = 0;
        try {
            do {
                Probe.Pass pass = probe.pass(cases.workload());
                unknown.add(cases.check(pass.answers(), variant));
                nanos += pass.nanos();
                made++;
            } while (System.nanoTime() - deadline < 0);
        } catch (IOException | InterruptedException | ExecutionException failure) {
            throw new CompletionException(failure);
        }
        passes.add(made);
        return made * 1e9 / Math.max(1, nanos);
    }

    /** What was counted since the last call. A probe's own metrics take it to be alone in its JVM, so crews have none. */
    Map<String, Double> takeMetrics() {
        int made = (int) passes.sumThenReset();
        Map<String, Double> metrics = variant.crew() == 0 ? probes.get(0).takeMetrics(made) : new HashMap<>();
        metrics.put(Metric.UNKNOWN, (double) unknown.sumThenReset() / made);
        return metrics;
    }

    List<CaseCost> costs() {
        return probes.get(0).costs;
    }

    @Override
    public void close() {
        threads.shutdown();
        probes.forEach(Probe::close);
    }
}
