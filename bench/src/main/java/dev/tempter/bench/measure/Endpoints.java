package dev.tempter.bench.measure;

import dev.tempter.bench.result.Metric;
import dev.tempter.bench.workload.Workload;
import dev.tempter.parallel.internal.batch.Delivery;
import dev.tempter.parallel.internal.batch.Sink;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.io.RandomText;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;

/** The two ends of a batch. Each pass asks for an input and a sink, and afterwards for the answers. */
interface Endpoints {
    /** The thread that has read the input runs {@code onClose}. */
    Input input(Workload workload, Runnable onClose) throws IOException;

    Sink sink(Workload workload) throws IOException;

    /** The first letter of each line that the sink got. */
    byte[] answers() throws IOException;

    /** The name of the serial share that is measured with these ends. */
    String shareMetric();

    /** Arrays that the workers read and write at any offset, as they do files; so no disk is measured. */
    final class Files implements Endpoints {
        private static final int LONGEST_LINE = "UNKNOWN\n".length();

        private byte[] lines = {};
        private long delivered;

        @Override
        public Input input(Workload workload, Runnable onClose) {
            return new Input(workload.name(), () -> new RandomText() {
                @Override
                public long size() {
                    return workload.text().length;
                }

                @Override
                public void read(long offset, byte[] into, int length) {
                    System.arraycopy(workload.text(), (int) offset, into, 0, length);
                }

                @Override
                public void close() {
                    onClose.run();
                }
            });
        }

        @Override
        public Sink sink(Workload workload) {
            int room = LONGEST_LINE * workload.size();
            if (lines.length < room) {
                lines = new byte[room];
            }
            // A line of the last pass must not stand in for one that this pass loses.
            Arrays.fill(lines, 0, (int) delivered, (byte) 0);
            delivered = 0;
            return new Sink() {
                @Override
                public Region region() {
                    return (bytes, length, offset) -> System.arraycopy(bytes, 0, lines, (int) offset, length);
                }

                @Override
                public void accept(Delivery delivery) {
                    delivered += delivery.length();
                }
            };
        }

        @Override
        public byte[] answers() {
            return Reference.letters(lines, (int) delivered);
        }

        @Override
        public String shareMetric() {
            return Metric.SERIAL_SHARE;
        }
    }

    /** Pipes of the operating system. The threads at their far ends stand for other programs, and are not counted. */
    final class Pipes implements Endpoints {
        private static final int BLOCK_BYTES = 64 * 1024;

        private OutputStream out = OutputStream.nullOutputStream();
        private CompletableFuture<byte[]> lines = new CompletableFuture<>();

        @Override
        @SuppressWarnings("FutureReturnValueIgnored") // A feed that fails shows as missing answers.
        public Input input(Workload workload, Runnable onClose) throws IOException {
            Pipe pipe = Pipe.open();
            byte[] text = workload.text();
            atFarEnd(() -> {
                try (OutputStream feed = Channels.newOutputStream(pipe.sink())) {
                    for (int at = 0; at < text.length; at += BLOCK_BYTES) {
                        feed.write(text, at, Math.min(BLOCK_BYTES, text.length - at));
                    }
                }
                return text.length;
            });
            InputStream stream = new FilterInputStream(Channels.newInputStream(pipe.source())) {
                @Override
                public void close() throws IOException {
                    super.close();
                    onClose.run();
                }
            };
            return Input.ofSteadyStream(workload.name(), stream);
        }

        @Override
        public Sink sink(Workload workload) throws IOException {
            Pipe pipe = Pipe.open();
            out = Channels.newOutputStream(pipe.sink());
            lines = atFarEnd(() -> {
                try (InputStream drain = Channels.newInputStream(pipe.source())) {
                    return drain.readAllBytes();
                }
            });
            return delivery -> delivery.writeTo(out);
        }

        @Override
        public byte[] answers() throws IOException {
            out.close();
            byte[] all = lines.join();
            return Reference.letters(all, all.length);
        }

        @Override
        public String shareMetric() {
            return Metric.PIPE_SERIAL_SHARE;
        }

        private static <T> CompletableFuture<T> atFarEnd(Callable<T> work) {
            CompletableFuture<T> result = new CompletableFuture<>();
            Thread thread = new Thread(
                    () -> {
                        try {
                            result.complete(work.call());
                        } catch (Exception failure) {
                            result.completeExceptionally(failure);
                        }
                    },
                    "tempter-pipe");
            thread.setDaemon(true);
            thread.start();
            return result;
        }
    }
}
