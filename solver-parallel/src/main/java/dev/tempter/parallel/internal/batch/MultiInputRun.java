package dev.tempter.parallel.internal.batch;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.Failures;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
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

    /** Whether each unfinished part may deliver its lines; false once it is known that they are not wanted. */
    private final Queue<CompletableFuture<Boolean>> turns = new ArrayDeque<>();

    private final Queue<CompletableFuture<Pipeline.End>> ends = new ArrayDeque<>();

    /**
     * Starts on the first parts.
     *
     * @param inTurn whether the sinks share a destination, so that the lines of each must wait for those before
     */
    public MultiInputRun(Pipeline pipeline, List<? extends Entry> parts, boolean inTurn) {
        this.pipeline = pipeline;
        boolean oneByOne = parts.isEmpty() || parts.get(0).tasks() != null;
        ExecutorService deliverers = Executors.newFixedThreadPool(oneByOne ? 1 : pipeline.dispatcher.threads());
        for (Entry part : parts) {
            CompletableFuture<Boolean> turn = inTurn ? new CompletableFuture<>() : completedFuture(true);
            turns.add(turn);
            // Taken here, in order: a later input that outranked an earlier one would pile up its lines.
            long rank = pipeline.started.getAndIncrement();
            ends.add(CompletableFuture.supplyAsync(() -> run(part, rank, turn), deliverers));
        }
        deliverers.shutdown();
    }

    /** Waits for the next part to end, and returns or throws as {@link Pipeline#run} does. */
    public Pipeline.End finishNext() throws IOException {
        turns.remove().complete(true);
        return Failures.resultOf(ends.remove());
    }

    /** Cancels the parts that are not finished, and waits for them, however they end. */
    @Override
    public void close() {
        pipeline.cancel();
        turns.forEach(turn -> turn.complete(false));
        ends.forEach(end -> end.handle((result, failure) -> true).join());
    }

    private Pipeline.End run(Entry part, long rank, CompletableFuture<Boolean> turn) {
        if (pipeline.isCancelled()) {
            return pipeline.cancelledAt(part.from());
        }
        Pipeline.End end;
        try (InputRun run = new InputRun(pipeline, rank, part.input(), part.from(), part.tasks())) {
            run.begin();
            if (!turn.join()) {
                return pipeline.cancelledAt(part.from());
            }
            end = run.output.deliverTo(part.sink());
        } catch (IOException failure) {
            throw new CompletionException(failure);
        }
        try {
            part.ended(end);
        } catch (RuntimeException | Error thrown) {
            // An earlier input may never end, and the failure must not wait for it.
            pipeline.cancelFor(thrown);
            throw thrown;
        }
        return end;
    }
}
