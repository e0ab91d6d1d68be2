package dev.tempter.parallel.internal.batch;

import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.io.Text;
import java.io.IOException;
import java.util.Queue;
import org.jctools.queues.atomic.SpscUnboundedAtomicArrayQueue;

/** The thread that opens an input, fills chunks from it if workers cannot, and keeps it open until the run is over. */
final class InputReader {
    /** A reader that is blocked on a pipe cannot be woken; it is a daemon, and ends when its read returns. */
    private static final long EXIT_MILLIS = 50;

    private static final int QUEUE_SEGMENT = 64;

    private final InputRun run;
    private final Input input;
    private final Queue<Chunk> requested = new SpscUnboundedAtomicArrayQueue<>(QUEUE_SEGMENT);
    private final Signal signal = new Signal();
    private final Thread thread;

    InputReader(InputRun run, Input input) {
        this.run = run;
        this.input = input;
        thread = new Thread(() -> run.guarded(this::read), "tempter-reader");
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /** From the serial section. */
    void request(Chunk chunk) {
        requested.add(chunk);
        signal.signal();
    }

    /** Once the run is over. */
    void stop() {
        signal.signal();
        try {
            thread.join(EXIT_MILLIS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void read() {
        try (Text text = input.opener().open()) {
            run.opened(text);
            for (boolean more = true; !run.isOver(); ) {
                Chunk chunk = requested.poll();
                if (chunk == null) {
                    signal.await(() -> run.isOver() || !requested.isEmpty());
                } else if (more) {
                    more = run.fill(chunk);
                }
            }
        } catch (IOException failure) {
            run.failToOpen(failure);
        }
    }
}
