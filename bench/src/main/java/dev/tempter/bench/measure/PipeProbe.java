package dev.tempter.bench.measure;

import dev.tempter.bench.result.Metric;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;
import dev.tempter.parallel.internal.io.Input;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** A batch between pipes of the operating system. The threads at their far ends stand for other programs. */
final class PipeProbe extends BatchProbe {
    private static final int BLOCK_BYTES = 64 * 1024;

    PipeProbe(Variant variant) {
        super(variant, Metric.PIPE_SERIAL_SHARE);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A feed that fails shows as missing answers.
    Pass pass(Workload workload) throws IOException, InterruptedException, ExecutionException {
        Pipe cases = Pipe.open();
        Pipe answers = Pipe.open();
        InputStream in = new FilterInputStream(Channels.newInputStream(cases.source())) {
            @Override
            public void close() throws IOException {
                super.close();
                countReader();
            }
        };
        ExecutorService farEnds = Executors.newCachedThreadPool();
        try (InputStream drain = Channels.newInputStream(answers.source())) {
            farEnds.submit(() -> feed(cases, workload.text()));
            Future<byte[]> lines = farEnds.submit(drain::readAllBytes);
            OutputStream out = Channels.newOutputStream(answers.sink());
            long nanos = run(Input.ofSteadyStream(workload.name(), in), delivery -> delivery.writeTo(out));
            out.close();
            return new Pass(nanos, Reference.letters(lines.get(), lines.get().length));
        } finally {
            farEnds.shutdownNow();
        }
    }

    private static int feed(Pipe pipe, byte[] text) throws IOException {
        try (OutputStream out = Channels.newOutputStream(pipe.sink())) {
            for (int at = 0; at < text.length; at += BLOCK_BYTES) {
                out.write(text, at, Math.min(BLOCK_BYTES, text.length - at));
            }
        }
        return text.length;
    }
}
