package dev.tempter.parallel.internal.batch;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.work.Stopwatch;
import dev.tempter.parallel.internal.pool.Failures;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jctools.queues.atomic.SpscUnboundedAtomicArrayQueue;
import org.jspecify.annotations.Nullable;

/**
 * The last stage of one input. The serial section takes finished slices in input order, and gives each its place in the
 * output. Workers then write a file themselves, and the calling thread only looks in now and then to report on what they
 * have written. A stream it must write itself.
 */
final class OutputStage {
    /** How often the caller looks in on a file, and for a cancellation, which has no thread to signal it. */
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private static final int QUEUE_SEGMENT = 64;
    private static final byte[] NO_BYTES = {};

    private final InputRun run;
    private final Pipeline pipeline;
    private final ResumePoint from;
    private final Signal caller = new Signal(PATIENCE_NANOS);

    /** Slices in order, for the caller; and the same ones in a file's case, for any worker to write. */
    private final Queue<Slice> placed = new SpscUnboundedAtomicArrayQueue<>(QUEUE_SEGMENT);

    private final Queue<Slice> toWrite = new ConcurrentLinkedQueue<>();

    private final AtomicLong waitingBytes = new AtomicLong();
    private final AtomicLong unwrittenBytes = new AtomicLong();
    private final AtomicInteger unwritten = new AtomicInteger();
    private final AtomicInteger writing = new AtomicInteger();

    private Sink.@Nullable Region region;
    private volatile boolean open;
    private volatile boolean lastIsPlaced;
    private volatile boolean cancelled;
    private volatile @Nullable Throwable failure;

    /** The slice whose turn it is, unless its chunk has not been numbered. */
    private volatile @Nullable Slice awaited;

    // The serial section's own.
    private final Queue<Slice> firstSlices = new ArrayDeque<>();
    private long offset;

    // The caller's own.
    private ResumePoint reached;
    private long sourceBytes;

    OutputStage(InputRun run, Pipeline pipeline, ResumePoint from) {
        this.run = run;
        this.pipeline = pipeline;
        this.from = from;
        reached = from;
    }

    /** Whether it is this input's turn. */
    boolean isOpen() {
        return open;
    }

    /** A slow sink holds the reading back at once, and a slow case only when the lines behind it fill their memory. */
    boolean hasRoom(int window) {
        return unwritten.get() < window && !isFull();
    }

    /** Whether the lines that wait have filled their memory. */
    boolean isFull() {
        return waitingBytes.get() >= pipeline.waitingBytesPerInput();
    }

    /** The memory of the slices that have their place and wait only for the sink. */
    long unwrittenBytes() {
        return unwrittenBytes.get();
    }

    /** Counts a packed slice as waiting. */
    void hold(Slice slice) {
        waitingBytes.addAndGet(slice.memory);
    }

    /** From the serial section, in input order. */
    void expect(Slice firstOfChunk) {
        firstSlices.add(firstOfChunk);
    }

    @Nullable
    Slice awaited() {
        return awaited;
    }

    /** From the serial section: the first slices of the chunks after the awaited one's. */
    Iterator<Slice> laterChunks() {
        return firstSlices.iterator();
    }

    /** From the serial section: places the slices whose turn has come. */
    void placeFinished() {
        Slice slice = awaited != null ? awaited : nextChunk();
        while (slice != null && (slice.done || slice.isNeedless())) {
            slice.takeWalks(pipeline.job().compression());
            if (slice.done) {
                place(slice);
            }
            slice = slice.next != null && !lastIsPlaced ? slice.next : nextChunk();
        }
        awaited = slice;
    }

    private @Nullable Slice nextChunk() {
        return lastIsPlaced ? null : firstSlices.poll();
    }

    private void place(Slice slice) {
        slice.offset = offset;
        offset += slice.length;
        unwritten.incrementAndGet();
        unwrittenBytes.addAndGet(slice.memory);
        placed.add(slice);
        lastIsPlaced |= slice.cancelled || (slice.next == null && slice.chunk.last != null);
        if (region != null) {
            toWrite.add(slice);
        } else {
            caller.signal();
        }
    }

    /** From the serial section: the run is cancelled, and no slice is on its way. */
    void endAsCancelled() {
        cancelled = true;
        caller.signal();
    }

    void fail(Throwable thrown) {
        failure = thrown;
        caller.signal();
    }

    /** Returns whether it wrote any, which makes room for more. */
    boolean writePlaced() {
        boolean wrote = false;
        for (Slice slice = toWrite.poll(); slice != null; slice = toWrite.poll()) {
            writing.incrementAndGet();
            try {
                if (!run.isOver()) {
                    requireNonNull(region).write(slice.bytes, slice.length, slice.offset);
                }
            } finally {
                writing.decrementAndGet();
            }
            release(slice);
            slice.written = true;
            if (lastIsPlaced || cancelled || !slice.isRoutine()) {
                caller.signal();
            }
            wrote = true;
        }
        return wrote;
    }

    /** Once the run is over, no write may still land in the file. */
    void awaitWrites() {
        while (writing.get() > 0) {
            LockSupport.parkNanos(100_000);
        }
    }

    long sourceBytes() {
        return sourceBytes;
    }

    Pipeline.End deliverTo(Sink sink) throws IOException {
        long undelivered = 0;
        sinkOrCancel(() -> region = sink.region());
        open = true;
        run.guarded(run::advance);
        while (true) {
            boolean nothingFollows = cancelled;
            Slice slice = ready();
            if (slice == null) {
                throwIfFailed();
                if (nothingFollows && placed.isEmpty()) {
                    return new Pipeline.End(Pipeline.Cause.CANCELLED, reached);
                }
                await(sink);
                continue;
            }
            placed.remove();
            Pipeline.Cause reason =
                    slice.cancelled ? Pipeline.Cause.CANCELLED : slice.next == null ? slice.chunk.last : null;
            if (region != null && reason == null && slice.isRoutine() && canJoinNext(slice)) {
                undelivered += slice.length;
                continue;
            }
            deliver(slice, undelivered, sink);
            undelivered = 0;
            if (reason != null) {
                return end(reason, slice.chunk);
            }
        }
    }

    /** The last whole case before a long list is delivered on its own, so that a checkpoint can stand there. */
    private boolean canJoinNext(Slice slice) {
        Slice next = ready();
        return next != null && (slice.midCase || !next.midCase);
    }

    private @Nullable Slice ready() {
        Slice slice = placed.peek();
        return slice != null && (region == null || slice.written) ? slice : null;
    }

    private void deliver(Slice slice, long undelivered, Sink sink) throws IOException {
        Delivery delivery = slice.toDelivery(from.answered(), undelivered);
        sinkOrCancel(() -> sink.accept(delivery));
        reached = delivery.resumePoint();
        sourceBytes = delivery.sourceBytes();
        if (region == null) {
            release(slice);
            run.advance();
            pipeline.dispatcher().recruit();
        }
    }

    private Pipeline.End end(Pipeline.Cause reason, Chunk last) throws IOException {
        if (reason == Pipeline.Cause.CANCELLED) {
            throwIfFailed();
        } else if (last.failure != null) {
            throw last.failure;
        }
        return new Pipeline.End(reason, reached);
    }

    private void await(Sink sink) throws IOException {
        sinkOrCancel(() -> {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("interrupted while waiting for answers");
            }
            sink.idle();
        });
        if (pipeline.isCancelled()) {
            run.advance();
        }
        pipeline.dispatcher().recruit();
        caller.await(() -> failure != null
                || (cancelled && placed.isEmpty())
                || (ready() != null && (region == null || lastIsPlaced || cancelled)));
        Slice slow = awaited;
        if (slow != null && !slow.done && slow.longCaseSince != 0) {
            String progress = slow.meter == null ? "" : slow.meter.progress();
            sink.waitingFor(slow.caseNumber(slow.from), System.nanoTime() - slow.longCaseSince, progress);
        }
    }

    private void throwIfFailed() throws IOException {
        Failures.rethrow(failure);
    }

    private void release(Slice slice) {
        waitingBytes.addAndGet(-slice.memory);
        unwrittenBytes.addAndGet(-slice.memory);
        unwritten.decrementAndGet();
        slice.recycleLines(pipeline.buffers());
        slice.bytes = NO_BYTES;
    }

    /** A call of the sink. */
    private interface SinkCall {
        void run() throws IOException;
    }

    /** Nothing more can be delivered to a sink that has failed, so all work stops. */
    private void sinkOrCancel(SinkCall call) throws IOException {
        try {
            Stopwatch.turnTo(Stopwatch.WRITING);
            call.run();
            Stopwatch.turnTo(Stopwatch.IDLE);
        } catch (IOException | RuntimeException | Error thrown) {
            pipeline.cancelFor(thrown);
            throw thrown;
        }
    }
}
