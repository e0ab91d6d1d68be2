package dev.tempter.bench.measure;

import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.Sink;
import dev.tempter.parallel.internal.io.InMemory;
import dev.tempter.parallel.internal.io.Input;
import java.io.IOException;
import java.util.Arrays;

/** A batch between arrays that the workers read and write at any offset, as they do files; so no disk is measured. */
final class FileProbe extends BatchProbe implements Sink {
    private static final int LONGEST_LINE = "UNKNOWN\n".length();

    private byte[] lines = {};
    private int delivered;

    FileProbe(Variant variant) {
        super(variant, Metric.SERIAL_SHARE);
    }

    @Override
    Pass pass(Workload workload) throws IOException {
        if (lines.length < LONGEST_LINE * workload.size()) {
            lines = new byte[LONGEST_LINE * workload.size()];
        }
        // A line of the last pass must not stand in for one that this pass loses.
        Arrays.fill(lines, 0, delivered, (byte) 0);
        delivered = 0;
        long nanos = run(new Input(workload.name(), () -> new InMemory(workload.text(), this::countReader)), this);
        return new Pass(nanos, Reference.letters(lines, delivered));
    }

    @Override
    public Region region() {
        return (bytes, length, offset) -> System.arraycopy(bytes, 0, lines, (int) offset, length);
    }

    @Override
    public void accept(Delivery delivery) {
        delivered += (int) delivery.length();
    }
}
