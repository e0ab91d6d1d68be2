package dev.tempter.parallel.internal.batch;

import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.Failures;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs several inputs at once, so that compressed parts are decoded concurrently, while their ends are taken in order. */
public final class MultiInputRun implements AutoCloseable {
    /** An input, and what becomes of its lines. */
    public interface Entry {
        Input input();

        ResumePoint from();

        Sink sink();

        /** Other work than answering, if any. Such inputs run one after another. */
        ChunkTask.@Nullable Source tasks();

        /** Told as soon as the input has ended, on the thread that delivered its lines. */
        void ended(Pipeline.End end);
    }

    private final Pipeline pipeline;
    private final ExecutorService deliverers;

    /** Whether each part may deliver its lines; false once it is known that they are not wanted. */
    private final List<CompletableFuture<Boolean>> turns = new ArrayList<>();

    private final List<Future<Pipeline.End>> ends = new ArrayList<>();
    private int finished;

    /**
     * Starts on the first parts.
     *
     * @param inTurn whether the sinks share a destination, so that the lines of each must wait for those before
     */
    public MultiInputRun(Pipeline pipeline, List<? extends Entry> parts, boolean inTurn) {
        this.pipeline = pipeline;
        boolean oneByOne = parts.isEmpty() || parts.get(0).tasks() != null;
        deliverers = Executors.newFixedThreadPool(
                oneByOne ? 1 : pipeline.dispatcher().threads());
        for (Entry part : parts) {
            CompletableFuture<Boolean> turn =
                    inTurn ? new CompletableFuture<>() : CompletableFuture.completedFuture(true);
            turns.add(turn);
            ends.add(deliverers.submit(() -> run(part, turn)));
        }
    }

    /** Waits for the next part to end, and returns or throws as {@link Pipeline#run} does. */
    public Pipeline.End finishNext() throws IOException {
        turns.get(finished).complete(true);
        try {
            return orFirstFailure(ends.get(finished++).get());
        } catch (ExecutionException wrapped) {
            Failures.rethrow(wrapped.getCause());
            throw new IllegalStateException(wrapped);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for answers");
        }
    }

    /** Cancels the parts that are not finished, and waits for those that have a thread. */
    @Override
    public void close() {
        pipeline.cancel();
        for (CompletableFuture<Boolean> turn : turns) {
            turn.complete(false);
        }
        deliverers.shutdown();
        try {
            deliverers.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private Pipeline.End run(Entry part, CompletableFuture<Boolean> turn) throws IOException {
        Pipeline.End unread = new Pipeline.End(Pipeline.Cause.CANCELLED, part.from());
        if (pipeline.isCancelled()) {
            return unread;
        }
        InputRun run = pipeline.start(part.input(), part.from(), part.tasks());
        if (!turn.join()) {
            run.close();
            return unread;
        }
        Pipeline.End end = pipeline.finish(run, part.sink());
        try {
            part.ended(end);
        } catch (RuntimeException | Error thrown) {
            // An earlier input may never end, and the failure must not wait for it.
            pipeline.cancelFor(thrown);
            throw thrown;
        }
        return end;
    }

    /** A failure on any input cancels them all, and so may reach the one being waited for as a mere cancellation. */
    private Pipeline.End orFirstFailure(Pipeline.End end) {
        Throwable failure = pipeline.failure();
        if (end.reason() == Pipeline.Cause.CANCELLED && failure != null) {
            Failures.rethrow(failure);
        }
        return end;
    }
}
