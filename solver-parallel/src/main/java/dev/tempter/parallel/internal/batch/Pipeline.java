package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Limits;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.Failures;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.PoolWorkers;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Answers inputs on a pool. Several inputs may run at once. */
public final class Pipeline {
    /** Why a run ended. */
    public enum Cause {
        /** Every case has its line. */
        COMPLETE,
        /** Reading stopped at a fault, which was the last delivered. */
        FAULT,
        CANCELLED
    }

    /** How a run ended, and how far it got. */
    public record End(Cause reason, ResumePoint resumePoint) {}

    /** What had been found of a case of an input when it was cancelled. */
    public record Unfinished(String input, Delivery.Notice notice) {}

    // What its runs and workers share.
    final PoolWorkers threads;
    final Job job;
    final Settings settings;
    final Dispatcher dispatcher;
    final Buffers buffers;
    final Queue<Unfinished> unfinished = new ConcurrentLinkedQueue<>();
    final LongAdder serialNanos = new LongAdder();
    final LongSupplier serialClock;

    // How many runs have ever begun, are not yet closed, and have their turn at the output.
    final AtomicLong started = new AtomicLong();
    final AtomicInteger running = new AtomicInteger();
    final AtomicInteger delivering = new AtomicInteger();

    private final Limits.Flag cancelled;
    private final Map<Thread, Worker> workers = new ConcurrentHashMap<>();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    public Pipeline(Pool pool, Job job) {
        this(new PoolWorkers(pool), job, System::nanoTime);
    }

    /** The clock times the serial sections, and is read on the thread that runs one. */
    public Pipeline(PoolWorkers threads, Job job, LongSupplier serialClock) {
        this.serialClock = serialClock;
        this.threads = threads;
        this.job = job;
        Limits limits = job.settings().limits();
        cancelled = new Limits.Flag(limits.cancelled());
        settings = job.settings().withLimits(limits.withCancellation(cancelled));
        dispatcher = new Dispatcher(threads.pool());
        buffers = new Buffers(job.chunkBytes(), threads.pool().size());
    }

    /**
     * Answers an input from a resume point on, and returns when all has been delivered. If the sink or a worker fails,
     * the whole pipeline is cancelled and the failure is thrown here; a failure to read is thrown after the answers
     * before it.
     */
    public End run(Input input, ResumePoint from, Sink sink) throws IOException {
        return run(input, from, null, sink);
    }

    /** As {@link #run}, but with any other work on the cases than answering them. */
    public End run(Input input, ResumePoint from, ChunkTask.@Nullable Source tasks, Sink sink) throws IOException {
        try (InputRun run = new InputRun(this, started.getAndIncrement(), input, from, tasks)) {
            run.begin();
            return run.output.deliverTo(sink);
        }
    }

    /** From any thread: makes every run deliver the answers that it has in order, and return. */
    public void cancel() {
        cancelled.raise();
    }

    public boolean isCancelled() {
        return cancelled.getAsBoolean();
    }

    /** The statistics of all runs, which must have returned. */
    public Counters counters() {
        Counters sum = new Counters();
        for (Worker worker : workers.values()) {
            sum.add(worker.meter.counters());
        }
        return sum;
    }

    /** What had been found of the cases that a cancellation cut short; complete once the pool is closed. */
    public List<Unfinished> unfinished() {
        return List.copyOf(unfinished);
    }

    /** The time that all runs have spent in their serial sections. */
    public long serialNanos() {
        return serialNanos.sum();
    }

    /** The inputs share the chunks, and one that the others must wait for gets more than its share. */
    int chunksPerInput(boolean delivers) {
        return Math.max(
                2, buffers.chunksFor(dispatcher.threads()) / Math.max(1, (delivers ? delivering : running).get()));
    }

    /** Cancels all runs because of a failure, of which the first is kept. */
    void cancelFor(Throwable thrown) {
        failure.compareAndSet(null, thrown);
        cancel();
    }

    /** The end of a cancelled run. If a failure on any input was the cause, that is thrown. */
    End cancelledAt(ResumePoint reached) {
        Failures.rethrow(failure.get());
        return new End(Cause.CANCELLED, reached);
    }

    /** The calling pool thread's worker. */
    Worker worker() {
        return workers.computeIfAbsent(Thread.currentThread(), thread -> new Worker(this));
    }
}
