package dev.tempter.bench.measure;

import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.batch.ResumePoint;
import dev.tempter.parallel.internal.batch.Sink;
import dev.tempter.parallel.internal.io.Input;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/** Runs the pipeline from text to text, and reads the processor clock of each of its threads. */
final class BatchProbe implements Probe {
    private static final ThreadMXBean CLOCKS = ManagementFactory.getThreadMXBean();
    private static final String WORKER_NAME = "tempter-worker";

    private final SplitWatch watch;
    private final Pipeline pipeline;
    private final Endpoints endpoints;

    /** The processor time of the reader thread and the calling thread. */
    private final AtomicLong endsNanos = new AtomicLong();

    private Map<Thread, Long> workerNanosBefore = Map.of();
    private long sectionNanosBefore;
    private long nodesBefore;

    BatchProbe(Variant variant, Endpoints endpoints) {
        this.endpoints = endpoints;
        watch = new SplitWatch(variant);
        pipeline = new Pipeline(watch.workers(), Job.solve(variant.settings()), BatchProbe::workerClock);
    }

    /** The wall clock would count the time for which a thread is preempted. The two ends are counted whole anyway. */
    private static long workerClock() {
        return Thread.currentThread().getName().equals(WORKER_NAME) ? CLOCKS.getCurrentThreadCpuTime() : 0;
    }

    @Override
    public long pass(Workload workload) throws IOException {
        // A reader thread serves one input and closes it last, so its clock then shows all that it has done.
        Input input = endpoints.input(workload, () -> endsNanos.addAndGet(CLOCKS.getCurrentThreadCpuTime()));
        Sink sink = endpoints.sink(workload);
        long callerBefore = CLOCKS.getCurrentThreadCpuTime();
        long begun = System.nanoTime();
        pipeline.run(input, ResumePoint.START, sink);
        long nanos = System.nanoTime() - begun;
        endsNanos.addAndGet(CLOCKS.getCurrentThreadCpuTime() - callerBefore);
        return nanos;
    }

    @Override
    public byte[] answers() throws IOException {
        return endpoints.answers();
    }

    @Override
    public void startCounting() {
        watch.startCounting();
        endsNanos.set(0);
        workerNanosBefore = workerNanos();
        sectionNanosBefore = pipeline.serialNanos();
        nodesBefore = pipeline.counters().nodes();
    }

    @Override
    public Map<String, Double> metrics(int passes) {
        Map<String, Double> metrics = watch.metrics(passes);
        metrics.put(Metric.NODES, (double) (pipeline.counters().nodes() - nodesBefore) / passes);
        LongSummaryStatistics workers = new LongSummaryStatistics();
        workerNanos().forEach((worker, nanos) -> workers.accept(nanos - workerNanosBefore.getOrDefault(worker, 0L)));
        if (workers.getSum() > 0) {
            metrics.put(
                    Metric.IMBALANCE, (double) workers.getMax() * watch.pool().size() / workers.getSum());
            long serial = endsNanos.get() + pipeline.serialNanos() - sectionNanosBefore;
            metrics.put(endpoints.shareMetric(), (double) serial / (endsNanos.get() + workers.getSum()));
        }
        return metrics;
    }

    @SuppressWarnings("deprecation") // Thread.getId has no successor in Java 17.
    private static Map<Thread, Long> workerNanos() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals(WORKER_NAME))
                .collect(Collectors.toMap(thread -> thread, thread -> CLOCKS.getThreadCpuTime(thread.getId())));
    }

    @Override
    public void close() {
        watch.pool().close();
    }
}
