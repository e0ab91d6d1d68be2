package dev.tempter.bench.measure;

import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.batch.Pipeline;
import dev.tempter.parallel.internal.batch.ResumePoint;
import dev.tempter.parallel.internal.input.Input;
import dev.tempter.parallel.internal.input.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/** Runs the pipeline from memory to memory, and reads the processor clock of each of its threads. */
final class BatchProbe implements Probe {
    private static final ThreadMXBean CLOCKS = ManagementFactory.getThreadMXBean();
    private static final String WORKER_NAME = "tempter-worker";

    private final SplitWatch watch;
    private final Pipeline pipeline;
    private final ByteArrayOutputStream lines = new ByteArrayOutputStream();
    private final AtomicLong serialNanos = new AtomicLong();
    private Map<Thread, Long> workerNanosBefore = Map.of();
    private long nodesBefore;

    BatchProbe(Variant variant) {
        watch = new SplitWatch(variant);
        pipeline = new Pipeline(watch.workers(), Job.solve(variant.settings()));
    }

    @Override
    public long pass(Workload workload) throws IOException {
        lines.reset();
        Input input = new Input(workload.name(), () -> new ClockedText(workload.text()));
        long writerBefore = CLOCKS.getCurrentThreadCpuTime();
        long begun = System.nanoTime();
        pipeline.run(input, ResumePoint.START, delivery -> delivery.writeTo(lines));
        long nanos = System.nanoTime() - begun;
        serialNanos.addAndGet(CLOCKS.getCurrentThreadCpuTime() - writerBefore);
        return nanos;
    }

    @Override
    public byte[] answers() {
        return Reference.letters(lines.toByteArray(), lines.size());
    }

    @Override
    public void startCounting() {
        watch.startCounting();
        serialNanos.set(0);
        workerNanosBefore = workerNanos();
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
            metrics.put(Metric.SERIAL_SHARE, (double) serialNanos.get() / (serialNanos.get() + workers.getSum()));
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

    /** The reader thread opens and closes its input, so those are the moments to read its clock. */
    private final class ClockedText implements Text.Random {
        private final long openedNanos = CLOCKS.getCurrentThreadCpuTime();
        private final byte[] text;

        ClockedText(byte[] text) {
            this.text = text;
        }

        @Override
        public long size() {
            return text.length;
        }

        @Override
        public void read(long offset, byte[] into, int length) {
            System.arraycopy(text, (int) offset, into, 0, length);
        }

        @Override
        public void close() {
            serialNanos.addAndGet(CLOCKS.getCurrentThreadCpuTime() - openedNanos);
        }
    }
}
