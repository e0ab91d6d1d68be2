package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Limits;
import dev.tempter.parallel.internal.io.Input;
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

    private final PoolWorkers threads;
    private final Job job;
    private final Limits.Flag cancelled;
    private final Settings settings;
    private final Dispatcher dispatcher;
    private final Buffers buffers;
    private final Map<Thread, Worker> workers = new ConcurrentHashMap<>();
    private final Queue<Unfinished> unfinished = new ConcurrentLinkedQueue<>();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final AtomicLong started = new AtomicLong();
    private final AtomicInteger running = new AtomicInteger();
    private final AtomicInteger delivering = new AtomicInteger();
    private final LongAdder serialNanos = new LongAdder();
    private final LongSupplier serialClock;

    public Pipeline(Pool pool, Job job) {
        this(new PoolWorkers(pool), job);
    }

    public Pipeline(PoolWorkers threads, Job job) {
        this(threads, job, System::nanoTime);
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
        return finish(start(input, from, null), sink);
    }

    /** As {@link #run}, but with other work on the cases than answering them. */
    public End run(Input input, ResumePoint from, ChunkTask.Source tasks, Sink sink) throws IOException {
        return finish(start(input, from, tasks), sink);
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
            sum.add(worker.counters());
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

    /** With no tasks, the cases are answered. */
    InputRun start(Input input, ResumePoint from, ChunkTask.@Nullable Source tasks) {
        ChunkTask usual = job.lists() ? ListingTask.TASK : Answering.TASK;
        InputRun run = new InputRun(
                this,
                input,
                from,
                started.getAndIncrement(),
                tasks != null ? tasks : (cases, first, end, number) -> usual);
        running.incrementAndGet();
        run.start();
        return run;
    }

    End finish(InputRun run, Sink sink) throws IOException {
        delivering.incrementAndGet();
        try {
            return run.deliverTo(sink);
        } finally {
            delivering.decrementAndGet();
            running.decrementAndGet();
        }
    }

    /** The inputs share the chunks, and one that the others must wait for gets more than its share. */
    int chunksPerInput(boolean delivers) {
        return Math.max(
                2, buffers.chunksFor(dispatcher.threads()) / Math.max(1, (delivers ? delivering : running).get()));
    }

    long waitingBytesPerInput() {
        return Buffers.maxWaitingBytes() / Math.max(1, running.get());
    }

    /** Cancels all runs because of a failure, of which the first is kept. */
    void cancelFor(Throwable thrown) {
        failure.compareAndSet(null, thrown);
        cancel();
    }

    @Nullable
    Throwable failure() {
        return failure.get();
    }

    void noteUnfinished(Unfinished note) {
        unfinished.add(note);
    }

    long serialClock() {
        return serialClock.getAsLong();
    }

    void addSerialNanos(long nanos) {
        serialNanos.add(nanos);
    }

    Job job() {
        return job;
    }

    Dispatcher dispatcher() {
        return dispatcher;
    }

    Buffers buffers() {
        return buffers;
    }

    /** The calling pool thread's worker. */
    Worker worker() {
        Worker worker = workers.get(Thread.currentThread());
        if (worker == null) {
            worker = new Worker(this, settings, threads);
            workers.put(Thread.currentThread(), worker);
        }
        return worker;
    }
}
