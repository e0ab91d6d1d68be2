package dev.tempter.parallel.internal.batch;

import static java.util.Objects.requireNonNull;

import dev.tempter.parallel.internal.pool.Failures;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs several inputs at once, so that compressed parts are decoded concurrently, while their ends are taken in order.
 * Where they share one destination, the lines of later inputs wait in a bounded spool.
 */
public final class MultiInputRun implements AutoCloseable {
    /** The lines of some 300 MB of judge-like text. */
    private static final long SPOOL_BYTES_PER_LANE = 32 << 20;

    /** What a waiting delivery costs besides its lines. */
    private static final int DELIVERY_OVERHEAD = 512;

    private static final long IDLE_MILLIS = 200;

    /** The work on one input. */
    public interface Work {
        Pipeline.End run(Sink sink) throws IOException;
    }

    private final ExecutorService threads;
    private final boolean spools;
    private final long budget;
    private final Map<Integer, Lane> lanes = new HashMap<>();
    private volatile int head;

    // Guarded by this.
    private long spooled;
    private boolean closed;

    /** Inputs that share a destination spool their lines for {@link #finish}; others write them at once. */
    public MultiInputRun(int count, boolean spools) {
        this.spools = spools;
        budget = Math.min(count * SPOOL_BYTES_PER_LANE, Runtime.getRuntime().maxMemory() / 8);
        threads = Executors.newFixedThreadPool(count, task -> {
            Thread thread = new Thread(task, "tempter-lane");
            thread.setDaemon(true);
            return thread;
        });
    }

    public void start(int input, Work work, Sink sink) {
        Lane lane = new Lane(input, sink);
        lanes.put(input, lane);
        threads.execute(() -> {
            try {
                if (!isClosed()) {
                    lane.end.complete(work.run(spools ? lane : sink));
                }
            } catch (IOException | RuntimeException | Error failure) {
                lane.end.completeExceptionally(failure);
            }
            wake();
        });
    }

    /** Passes on what an input spools until it ends, and returns or throws as its work did. */
    public Pipeline.End finish(int input) throws IOException {
        Lane lane = requireNonNull(lanes.remove(input));
        if (!spools) {
            return outcome(lane);
        }
        while (true) {
            boolean ended = lane.end.isDone();
            Delivery delivery = take(lane, 0);
            if (delivery == null && ended) {
                return outcome(lane);
            }
            if (delivery == null) {
                lane.sink.idle();
                delivery = take(lane, IDLE_MILLIS);
            }
            if (delivery != null) {
                lane.sink.accept(delivery);
            }
        }
    }

    /** Waits for the inputs that have started, which the caller must have cancelled or finished. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            notifyAll();
        }
        threads.shutdown();
        try {
            threads.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static Pipeline.End outcome(Lane lane) throws IOException {
        try {
            return lane.end.join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw Failures.unchecked(requireNonNull(wrapped.getCause()));
        }
    }

    @SuppressWarnings("WaitNotInLoop") // The caller loops, and has work to do after an early wake-up too.
    private synchronized @Nullable Delivery take(Lane lane, long patienceMillis) throws IOException {
        head = lane.input;
        notifyAll();
        if (lane.waiting.isEmpty() && !lane.end.isDone() && patienceMillis > 0) {
            pause(patienceMillis);
        }
        Delivery delivery = lane.waiting.poll();
        spooled -= delivery == null ? 0 : cost(delivery);
        return delivery;
    }

    /** The head's lines always get in once its own have gone out, or a full spool would stop the whole run. */
    private synchronized void put(Lane lane, Delivery delivery) throws IOException {
        while (!closed && spooled > budget && !(lane.input == head && lane.waiting.isEmpty())) {
            pause(IDLE_MILLIS);
        }
        if (!closed) {
            lane.waiting.add(delivery);
            spooled += cost(delivery);
            notifyAll();
        }
    }

    @SuppressWarnings("WaitNotInLoop") // Both callers loop.
    private void pause(long millis) throws IOException {
        try {
            wait(millis);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    private synchronized void wake() {
        notifyAll();
    }

    private synchronized boolean isClosed() {
        return closed;
    }

    private static long cost(Delivery delivery) {
        return (long) delivery.length() + delivery.undecided().length() + DELIVERY_OVERHEAD;
    }

    private final class Lane implements Sink {
        private final int input;
        private final Sink sink;
        private final Queue<Delivery> waiting = new ArrayDeque<>();
        private final CompletableFuture<Pipeline.End> end = new CompletableFuture<>();

        Lane(int input, Sink sink) {
            this.input = input;
            this.sink = sink;
        }

        @Override
        public void accept(Delivery delivery) throws IOException {
            put(this, delivery.detached());
        }

        /** Out of turn too, since a long case of a later input may be holding every thread. */
        @Override
        public void waitingFor(long caseNumber, long nanos) {
            sink.waitingFor(caseNumber, nanos);
        }

        @Override
        public boolean isAwaited() {
            return input == head;
        }
    }
}
