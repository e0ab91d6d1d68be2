package dev.tempter.bench.measure;

import static java.util.Objects.requireNonNullElse;

import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Variant;
import dev.tempter.internal.work.Counters.Tally;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.batch.ResumePoint;
import dev.tempter.parallel.internal.batch.Sink;
import dev.tempter.parallel.internal.io.Input;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** Runs the pipeline from text to text, and reads the processor clock of each of its threads. */
abstract class BatchProbe extends Probe {
    private static final ThreadMXBean CLOCKS = ManagementFactory.getThreadMXBean();
    private static final String WORKER_NAME = "tempter-worker";

    private final Pipeline pipeline;
    private final String shareMetric;

    /** The processor time of the reader thread and the calling thread. */
    private final AtomicLong endsNanos = new AtomicLong();

    /** The last reading of each total that cannot be cleared. */
    private final Map<Object, Long> readings = new HashMap<>();

    BatchProbe(Variant variant, String shareMetric) {
        super(variant);
        this.shareMetric = shareMetric;
        pipeline = new Pipeline(workers, Job.solve(variant.settings()), BatchProbe::workerClock);
    }

    /** The wall clock would count the time for which a thread is preempted. The two ends are counted whole anyway. */
    private static long workerClock() {
        return Thread.currentThread().getName().equals(WORKER_NAME) ? CLOCKS.getCurrentThreadCpuTime() : 0;
    }

    /** A reader thread serves one input and closes it last, so its clock then shows all that it has done. */
    void countReader() {
        endsNanos.addAndGet(CLOCKS.getCurrentThreadCpuTime());
    }

    /** Returns the nanoseconds that it took. */
    long run(Input input, Sink sink) throws IOException {
        long callerBefore = CLOCKS.getCurrentThreadCpuTime();
        long begun = System.nanoTime();
        pipeline.run(input, ResumePoint.START, sink);
        long nanos = System.nanoTime() - begun;
        endsNanos.addAndGet(CLOCKS.getCurrentThreadCpuTime() - callerBefore);
        return nanos;
    }

    @Override
    @SuppressWarnings("deprecation") // Thread.getId has no successor in Java 17.
    Map<String, Double> takeMetrics(int passes) {
        Map<String, Double> metrics = super.takeMetrics(passes);
        metrics.put(Metric.NODES, growth(Metric.NODES, pipeline.counters().get(Tally.NODES)) / passes);
        double ends = endsNanos.getAndSet(0);
        double serial = ends + growth(shareMetric, pipeline.serialNanos());
        DoubleSummaryStatistics busy = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals(WORKER_NAME))
                .mapToDouble(thread -> growth(thread, CLOCKS.getThreadCpuTime(thread.getId())))
                .summaryStatistics();
        if (busy.getSum() > 0) {
            metrics.put(Metric.IMBALANCE, busy.getMax() * threads / busy.getSum());
            metrics.put(shareMetric, serial / (ends + busy.getSum()));
        }
        return metrics;
    }

    private double growth(Object total, long reading) {
        return reading - requireNonNullElse(readings.put(total, reading), 0L);
    }
}
