package dev.tempter.parallel.internal.batch;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.work.Stopwatch;
import dev.tempter.parallel.internal.pool.Failures;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.StampedLock;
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

    /** The memory of the finished slices that are not yet written. */
    final AtomicLong waitingBytes = new AtomicLong();

    /** That of those among them that have their place, and wait only for the sink. */
    final AtomicLong unwrittenBytes = new AtomicLong();

    /** Whether it is this input's turn. */
    volatile boolean open;

    /** The slice whose turn it is, unless its chunk has not been numbered. */
    volatile @Nullable Slice awaited;

    /** The first slices of the chunks after the awaited one's. They are the serial section's own, as is the offset. */
    final Queue<Slice> laterChunks = new ArrayDeque<>();

    private long offset;

    private final InputRun run;
    private final Pipeline pipeline;
    private final Signal caller = new Signal();

    /** Slices in order, for the caller; and the same ones in a file's case, for any worker to write. */
    private final Queue<Slice> placed = new SpscUnboundedAtomicArrayQueue<>(Buffers.QUEUE_SEGMENT);

    private final Queue<Slice> toWrite = new ConcurrentLinkedQueue<>();
    private final AtomicInteger unwritten = new AtomicInteger();

    /** Workers share it while they write. The caller takes it for good at the end, so that no write lands after that. */
    private final StampedLock gate = new StampedLock();

    private Sink.@Nullable Region region;

    /** Whether no more slices will be placed. */
    private volatile boolean ending;

    private volatile @Nullable Throwable failure;

    // The caller's own.
    private ResumePoint reached;
    private long sourceBytes;

    OutputStage(InputRun run) {
        this.run = run;
        pipeline = run.pipeline;
        reached = run.from;
    }

    /** A slow sink holds the reading back at once, and a slow case only when the lines behind it fill their memory. */
    boolean hasRoom(int window) {
        return unwritten.get() < window && !isFull();
    }

    /** Whether the lines that wait have filled their share of the memory. */
    boolean isFull() {
        return waitingBytes.get() >= Buffers.MAX_WAITING_BYTES / Math.max(1, pipeline.running.get());
    }

    /** From the serial section: places the slices whose turn has come. */
    void placeFinished() {
        Slice slice = awaited != null ? awaited : nextChunk();
        while (slice != null && (slice.done || slice.isNeedless())) {
            slice.takeWalks(pipeline.job.compression());
            if (slice.done) {
                place(slice);
            }
            slice = slice.next != null && !ending ? slice.next : nextChunk();
        }
        awaited = slice;
    }

    private @Nullable Slice nextChunk() {
        return open && !ending ? laterChunks.poll() : null;
    }

    private void place(Slice slice) {
        slice.offset = offset;
        offset += slice.length;
        unwritten.incrementAndGet();
        unwrittenBytes.addAndGet(slice.memory);
        placed.add(slice);
        ending = slice.endsRun();
        if (region != null) {
            toWrite.add(slice);
        } else {
            caller.signal();
        }
    }

    /** From the serial section: a cancelled run ends once no slice is on its way. */
    void endIfCancelled() {
        if (open && !ending && awaited == null && laterChunks.isEmpty() && pipeline.isCancelled()) {
            ending = true;
            caller.signal();
        }
    }

    void fail(Throwable thrown) {
        failure = thrown;
        caller.signal();
    }

    /** Returns whether it wrote any, which makes room for more. */
    boolean writePlaced() {
        boolean wrote = false;
        for (Slice slice = toWrite.poll(); slice != null; slice = toWrite.poll()) {
            long stamp = gate.tryReadLock();
            if (stamp == 0) {
                return false;
            }
            try {
                requireNonNull(region).write(slice.bytes, slice.length, slice.offset);
            } finally {
                gate.unlockRead(stamp);
            }
            release(slice);
            slice.written = true;
            if (ending || !slice.isRoutine()) {
                caller.signal();
            }
            wrote = true;
        }
        return wrote;
    }

    void close() {
        gate.writeLock();
    }

    /** On the calling thread; returns or throws as {@link Pipeline#run} does. */
    Pipeline.End deliverTo(Sink sink) throws IOException {
        Slice last;
        pipeline.delivering.incrementAndGet();
        try {
            last = deliverAll(sink);
        } catch (IOException | RuntimeException | Error thrown) {
            // Nothing more can be delivered to a sink that has failed, so all work stops.
            pipeline.cancelFor(thrown);
            throw thrown;
        } finally {
            pipeline.delivering.decrementAndGet();
            Stopwatch.turnTo(Stopwatch.IDLE);
        }
        if (last == null || last.cancelled) {
            Failures.rethrow(failure);
            return pipeline.cancelledAt(reached);
        }
        Failures.rethrow(last.chunk.failure);
        if (last.chunk.last == Pipeline.Cause.COMPLETE) {
            run.input.requireEndAt(sourceBytes);
        }
        return new Pipeline.End(requireNonNull(last.chunk.last), reached);
    }

    /** Returns the slice that ends the run; or null, if that broke off without one. */
    private @Nullable Slice deliverAll(Sink sink) throws IOException {
        region = sink.region();
        open = true;
        run.guarded(run::advance);
        Stopwatch.turnTo(Stopwatch.WRITING);
        for (long undelivered = 0; ; ) {
            Slice slice = ready();
            if (slice == null) {
                if (failure != null || (ending && placed.isEmpty())) {
                    return null;
                }
                await(sink);
                continue;
            }
            placed.remove();
            if (region != null && slice.isRoutine() && canJoinNext(slice)) {
                undelivered += slice.length;
                continue;
            }
            deliver(slice, undelivered, sink);
            undelivered = 0;
            if (slice.endsRun()) {
                return slice;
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
        Delivery delivery = slice.toDelivery(run.from.answered(), undelivered);
        sink.accept(delivery);
        reached = delivery.resumePoint();
        sourceBytes = delivery.sourceBytes();
        if (region == null) {
            release(slice);
            run.advance();
            pipeline.dispatcher.recruit();
        }
    }

    private void await(Sink sink) throws IOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("interrupted while waiting for answers");
        }
        sink.idle();
        if (pipeline.isCancelled()) {
            run.advance();
        }
        pipeline.dispatcher.recruit();
        caller.await(PATIENCE_NANOS);
        Slice slow = awaited;
        if (slow != null && !slow.done && slow.longCaseSince != 0) {
            String progress = slow.meter == null ? "" : slow.meter.progress();
            sink.waitingFor(slow.caseNumber(slow.from), System.nanoTime() - slow.longCaseSince, progress);
        }
    }

    private void release(Slice slice) {
        waitingBytes.addAndGet(-slice.memory);
        unwrittenBytes.addAndGet(-slice.memory);
        unwritten.decrementAndGet();
        slice.recycleLines(pipeline.buffers);
        slice.bytes = Slice.NO_BYTES;
    }
}
