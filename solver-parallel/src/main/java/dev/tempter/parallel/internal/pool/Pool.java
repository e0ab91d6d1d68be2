package dev.tempter.parallel.internal.pool;

import dev.tempter.internal.search.Workers;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The one pool that does all the solving. */
public final class Pool implements ParallelFor, AutoCloseable {
    public static final int MAX_THREADS = 1024;

    /**
     * In effect for ever: before 17.0.17, a ForkJoinPool hangs once it has retired 32,768 idle workers (JDK-8330017). The
     * pool adds this to the clock, so the largest value would overflow, and retire them at once.
     */
    static final Duration IDLE_LIFETIME = Duration.ofDays(100 * 365);

    private final int size;

    private final ForkJoinPool forkJoin;
    private final Queue<Thread> threads = new ConcurrentLinkedQueue<>();

    public Pool(int size) {
        if (size < 1 || size > MAX_THREADS) {
            throw new IllegalArgumentException("the number of threads must be from 1 to " + MAX_THREADS);
        }
        this.size = size;

        forkJoin = new ForkJoinPool(
                size,
                this::newThread,
                null,
                false,
                size,
                size,
                1,
                full -> true,
                IDLE_LIFETIME.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    public static int defaultThreads() {
        return Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    }

    private ForkJoinWorkerThread newThread(ForkJoinPool owner) {
        ForkJoinWorkerThread thread = new ForkJoinWorkerThread(owner) {};
        thread.setName("tempter-worker");

        threads.add(thread);
        return thread;
    }

    @Override
    public int size() {
        return size;
    }

    /** Queues a task that catches its own failures. From a worker it goes on that worker's deque, for others to steal. */
    public void start(Runnable task) {
        try {
            forkJoin.execute(task);
        } catch (RejectedExecutionException closed) {
            // Work is cancelled before the pool closes, so this is brief, and whoever waits for the task is told.
            task.run();
        }
    }

    /** Shows idle workers a task that its maker runs itself if none takes it; so it need not be queued at all. */
    public void offer(ForkJoinTask<?> task) {
        if (ownsCurrentThread()) {
            task.fork();
        } else if (!hasOtherCallers()) {
            // An outsider cannot withdraw its tasks, so they must not pile up while the workers are busy.
            try {
                forkJoin.execute(task);
            } catch (RejectedExecutionException closed) {
                // The maker runs it.
            }
        }
    }

    /** Whether a worker has nothing to do, and the calling worker has nothing on offer. */
    public boolean isHungry() {
        return forkJoin.getActiveThreadCount() < size && ForkJoinTask.getQueuedTaskCount() == 0;
    }

    /** Whether a task from outside the pool is waiting for a thread. */
    public boolean hasOtherCallers() {
        return forkJoin.hasQueuedSubmissions();
    }

    public boolean ownsCurrentThread() {
        return Thread.currentThread() instanceof ForkJoinWorkerThread thread && forkJoin.equals(thread.getPool());
    }

    @Override
    public void forEach(int count, Meter meter, Task task) {
        if (count < 2 || size == 1) {
            Workers.ALONE.forEach(count, meter, task);
            return;
        }
        AtomicInteger next = new AtomicInteger();
        HelperGroup.run(this, Math.min(count, size), () -> {
            Meter own = meter.fork(null);
            try {
                for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                    task.run(index, own);
                }
            } finally {
                meter.absorb(own);
            }
        });
    }

    /** Lets queued tasks run, and waits until every thread has ended, unless one of them calls. Cancel long work first. */
    @Override
    public void close() {
        forkJoin.shutdown();
        if (ownsCurrentThread()) {
            return;
        }
        try {
            forkJoin.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
            // A pool counts as terminated a moment before its threads are.
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
