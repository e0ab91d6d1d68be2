package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.format.Format;
import dev.tempter.internal.text.CaseReader;
import dev.tempter.internal.text.Ending;
import dev.tempter.internal.text.Phase;
import dev.tempter.parallel.internal.input.Input;
import dev.tempter.parallel.internal.input.Text;
import dev.tempter.parallel.internal.pool.Failures;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Queue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.function.BooleanSupplier;
import org.jctools.queues.atomic.SpscAtomicArrayQueue;
import org.jspecify.annotations.Nullable;

/** One input on its way through the pipeline: the reader thread, the workers' tasks and the writer's loop. */
final class InputRun {
    private static final int MIN_CHUNKS = 3;

    /** A reader that is blocked on a pipe cannot be woken; it is a daemon, and ends when its read returns. */
    private static final long READER_EXIT_MILLIS = 50;

    private final Pipeline pipeline;
    private final Input input;
    private final ResumePoint from;
    private final Format format;
    private final ChunkSequencer sequencer;
    private final int maxChunks;
    private final Queue<Chunk> toWrite;
    private final Queue<Chunk> recycled;
    private final Queue<Slice> unclaimed = new PriorityBlockingQueue<>(MIN_CHUNKS, Slice::inInputOrder);
    private final Signal writer = new Signal();
    private final Signal reader = new Signal();
    private volatile @Nullable Throwable failure;
    private volatile boolean over;

    InputRun(Pipeline pipeline, Input input, ResumePoint from) {
        this.pipeline = pipeline;
        this.input = input;
        this.from = from;
        format = pipeline.job().style().formatFor(input.name());
        maxChunks = pipeline.maxChunks();
        sequencer = new ChunkSequencer(this, from, maxChunks);
        toWrite = new SpscAtomicArrayQueue<>(maxChunks);
        recycled = new SpscAtomicArrayQueue<>(maxChunks);
    }

    Pipeline.End deliverTo(Sink sink) throws IOException {
        Thread readerThread = new Thread(() -> guarded(() -> read(sink)), "tempter-reader");
        readerThread.setDaemon(true);
        readerThread.start();
        try {
            return write(sink);
        } finally {
            over = true;
            reader.signal();
            try {
                readerThread.join(READER_EXIT_MILLIS);
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private Pipeline.End write(Sink sink) throws IOException {
        ResumePoint resumePoint = from;
        while (true) {
            Chunk chunk = toWrite.poll();
            if (chunk == null) {
                if (isCancelled() && failure == null) {
                    return new Pipeline.End(Pipeline.Reason.CANCELLED, resumePoint);
                }
                await(() -> !toWrite.isEmpty(), sink);
                continue;
            }
            if (chunk.failure != null) {
                throw chunk.failure;
            }
            for (Slice slice = chunk.first; slice != null; slice = slice.next) {
                resumePoint = deliver(slice, sink);
                if (slice.cancelled) {
                    return new Pipeline.End(Pipeline.Reason.CANCELLED, resumePoint);
                }
            }
            if (chunk.extent.finished()) {
                return new Pipeline.End(
                        chunk.endsAtFault() ? Pipeline.Reason.FAULT : Pipeline.Reason.COMPLETE, resumePoint);
            }
            recycled.add(chunk);
            reader.signal();
        }
    }

    private ResumePoint deliver(Slice slice, Sink sink) throws IOException {
        while (!slice.done) {
            await(() -> slice.done, sink);
            if (!slice.done && slice.longCaseSince != 0) {
                sink.waitingFor(slice.caseNumber(slice.from), System.nanoTime() - slice.longCaseSince);
            }
        }
        if (slice.cancelled) {
            throwIfFailed();
        }
        Delivery delivery = slice.toDelivery(from.answered());
        boolean accepted = false;
        try {
            sink.accept(delivery);
            accepted = true;
        } finally {
            cancelUnless(accepted);
        }
        return delivery.resumePoint();
    }

    private void await(BooleanSupplier condition, Sink sink) throws IOException {
        boolean sound = false;
        try {
            throwIfFailed();
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("interrupted while waiting for answers");
            }
            sink.idle();
            sound = true;
        } finally {
            cancelUnless(sound);
        }
        writer.await(() -> failure != null || condition.getAsBoolean());
    }

    private void cancelUnless(boolean sound) {
        if (!sound) {
            pipeline.cancel();
        }
    }

    private void throwIfFailed() {
        Throwable failed = failure;
        if (failed != null) {
            throw Failures.unchecked(failed);
        }
    }

    /** The reader thread. It keeps the input open until the run is over, since workers read from it too. */
    private void read(Sink sink) {
        Chunk chunk = new Chunk();
        chunk.assumedPhase = from.position().phase();
        try (Text text = input.opener().open()) {
            feed(Feed.of(text, from.position().offset(), pipeline.job().chunkBytes()), chunk, sink);
            awaitEnd();
        } catch (IOException thrown) {
            if (!over) {
                chunk.failure = thrown;
                dispatch(chunk);
            }
        }
    }

    private void feed(Feed feed, Chunk firstChunk, Sink sink) {
        int made = 1;
        for (Chunk chunk = firstChunk; chunk != null; ) {
            try {
                feed.next(chunk);
            } catch (IOException thrown) {
                chunk.failure = thrown;
            }
            boolean last = chunk.failure != null || chunk.ending == Ending.END_OF_INPUT;
            dispatch(chunk);
            if (last) {
                return;
            }
            int share = sink.isAwaited() ? maxChunks : maxChunks / Math.max(1, pipeline.running());
            boolean mayMake = recycled.isEmpty() && made < Math.max(MIN_CHUNKS, share);
            made += mayMake ? 1 : 0;
            chunk = mayMake ? new Chunk() : awaitRecycled();
        }
    }

    private @Nullable Chunk awaitRecycled() {
        while (!over) {
            Chunk chunk = recycled.poll();
            if (chunk != null) {
                chunk.parsed = false;
                chunk.assumedPhase = Phase.CASES;
                return chunk;
            }
            reader.await(() -> over || !recycled.isEmpty());
        }
        return null;
    }

    private void awaitEnd() {
        while (!over) {
            reader.await(() -> over);
        }
    }

    private void dispatch(Chunk chunk) {
        sequencer.expect(chunk);
        pipeline.pool().start(() -> guarded(() -> parse(chunk)));
    }

    private void parse(Chunk chunk) {
        CaseReader caseReader = pipeline.worker().reader();
        try {
            if (chunk.failure == null) {
                if (chunk.source != null) {
                    chunk.reserve(chunk.length);
                    chunk.source.read(chunk.offset, chunk.text, chunk.length);
                }
                chunk.parse(caseReader, chunk.assumedPhase);
            }
        } catch (IOException thrown) {
            chunk.failure = thrown;
        }
        chunk.parsed = true;
        sequencer.advance(caseReader);
    }

    /** A worker runs its newest task first, so a task takes whichever slice the writer will need soonest. */
    void solve(Slice slice) {
        unclaimed.add(slice);
        pipeline.pool().start(() -> guarded(() -> pipeline.worker().answer(this, unclaimed.remove())));
    }

    void toWriter(Chunk chunk) {
        toWrite.add(chunk);
        // Otherwise the writer is woken when the chunk's first lines are ready.
        if (chunk.failure != null) {
            writer.signal();
        }
    }

    void wakeWriter() {
        writer.signal();
    }

    Format format() {
        return format;
    }

    boolean isCancelled() {
        return pipeline.isCancelled();
    }

    /** Any failure on another thread must reach the writer, which would otherwise wait for ever. */
    private void guarded(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException | Error thrown) {
            if (!over) {
                failure = thrown;
                pipeline.cancel();
                writer.signal();
            }
        }
    }
}
