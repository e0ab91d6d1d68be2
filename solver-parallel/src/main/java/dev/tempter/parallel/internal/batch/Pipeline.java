package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.config.Settings;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Limits;
import dev.tempter.parallel.internal.input.Input;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.PoolWorkers;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Answers inputs on a pool. Several inputs may run at once, each from a thread of its own. */
public final class Pipeline {
    /** Why a run ended. */
    public enum Reason {
        /** Every case has its line. */
        COMPLETE,
        /** Reading stopped at a fault, which was the last delivered. */
        FAULT,
        CANCELLED
    }

    /** How a run ended, and how far it got. */
    public record End(Reason reason, ResumePoint resumePoint) {}

    /** Chunks in flight for each thread, so that workers can run ahead of one that is slow. */
    private static final int CHUNKS_PER_THREAD = 4;

    private final PoolWorkers threads;
    private final Job job;
    private final Limits.Flag cancelled;
    private final Map<Thread, Worker> workers = new ConcurrentHashMap<>();
    private final Settings settings;
    private final AtomicInteger running = new AtomicInteger();

    public Pipeline(Pool pool, Job job) {
        this(new PoolWorkers(pool), job);
    }

    public Pipeline(PoolWorkers threads, Job job) {
        this.threads = threads;
        this.job = job;
        Limits limits = job.settings().limits();
        cancelled = new Limits.Flag(limits.cancelled());
        settings = job.settings().withLimits(limits.withCancellation(cancelled));
    }

    /**
     * Answers an input from a resume point on, and returns when all has been delivered. If the sink or a worker fails, the whole
     * pipeline is cancelled and the failure is thrown here; a failure to read is thrown after the answers before it.
     */
    public End run(Input input, ResumePoint from, Sink sink) throws IOException {
        running.incrementAndGet();
        try {
            return new InputRun(this, input, from).deliverTo(sink);
        } finally {
            running.decrementAndGet();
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
            sum.add(worker.counters());
        }
        return sum;
    }

    Pool pool() {
        return threads.pool();
    }

    Job job() {
        return job;
    }

    /** The most chunks that a run ever needs. Threads beyond the processors make no more progress, so get no more. */
    int maxChunks() {
        return CHUNKS_PER_THREAD
                * Math.min(threads.size(), 2 * Runtime.getRuntime().availableProcessors());
    }

    /** How many runs are sharing those chunks. */
    int running() {
        return running.get();
    }

    /** The calling pool thread's worker. */
    Worker worker() {
        Worker worker = workers.get(Thread.currentThread());
        if (worker == null) {
            worker = orphanOrNewWorker();
            workers.put(Thread.currentThread(), worker);
        }
        return worker;
    }

    /** Idle threads retire, so on a slow, endless input their workers would otherwise pile up. */
    private Worker orphanOrNewWorker() {
        for (Thread thread : List.copyOf(workers.keySet())) {
            Worker orphan = thread.isAlive() ? null : workers.remove(thread);
            if (orphan != null) {
                return orphan;
            }
        }
        return new Worker(job, settings, threads);
    }
}
