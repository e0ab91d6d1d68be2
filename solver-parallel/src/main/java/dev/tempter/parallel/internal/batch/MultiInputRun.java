package dev.tempter.parallel.internal.batch;

import static java.util.Objects.requireNonNull;

import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.Failures;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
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
    private final List<? extends Entry> parts;
    private final int width;
    private final Queue<InputRun> ahead = new ArrayDeque<>();
    private final List<Future<Pipeline.End>> ends = new ArrayList<>();
    private final @Nullable ExecutorService deliverers;
    private int finished;

    /**
     * Starts on the first parts.
     *
     * @param inTurn whether the sinks share a destination, so that the lines of each must wait for those before
     */
    public MultiInputRun(Pipeline pipeline, List<? extends Entry> parts, boolean inTurn) {
        this.pipeline = pipeline;
        this.parts = parts;
        width = !parts.isEmpty() && parts.get(0).tasks() != null
                ? 1
                : Math.min(parts.size(), pipeline.dispatcher().threads());
        deliverers = inTurn || width < 2 ? null : Executors.newFixedThreadPool(width);
        for (int index = 0; deliverers != null && index < parts.size(); index++) {
            Entry part = parts.get(index);
            ends.add(deliverers.submit(() -> runApart(part)));
        }
    }

    /** Waits for the next part to end, and returns or throws as {@link Pipeline#run} does. */
    public Pipeline.End finishNext() throws IOException {
        Entry part = parts.get(finished++);
        if (deliverers == null) {
            for (int next = finished - 1 + ahead.size(); ahead.size() < width && next < parts.size(); next++) {
                ahead.add(pipeline.start(
                        parts.get(next).input(),
                        parts.get(next).from(),
                        parts.get(next).tasks()));
            }
            return orFirstFailure(deliver(part, ahead.remove()));
        }
        try {
            return orFirstFailure(ends.get(finished - 1).get());
        } catch (ExecutionException wrapped) {
            if (wrapped.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw Failures.unchecked(requireNonNull(wrapped.getCause()));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for answers");
        }
    }

    /** Cancels the parts that are not finished, and waits for those that have a thread. */
    @Override
    public void close() {
        pipeline.cancel();
        ahead.forEach(InputRun::close);
        if (deliverers != null) {
            deliverers.shutdown();
            try {
                deliverers.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private Pipeline.End runApart(Entry part) throws IOException {
        return pipeline.isCancelled()
                ? new Pipeline.End(Pipeline.Cause.CANCELLED, part.from())
                : deliver(part, pipeline.start(part.input(), part.from(), part.tasks()));
    }

    private Pipeline.End deliver(Entry part, InputRun run) throws IOException {
        Pipeline.End end = pipeline.finish(run, part.sink());
        part.ended(end);
        return end;
    }

    /** A failure on any input cancels them all, and so may reach the one being waited for as a mere cancellation. */
    private Pipeline.End orFirstFailure(Pipeline.End end) {
        Throwable failure = pipeline.failure();
        if (end.reason() == Pipeline.Cause.CANCELLED && failure != null) {
            throw Failures.unchecked(failure);
        }
        return end;
    }
}
