package dev.tempter.parallel.internal.pool;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.work.Stopwatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.StampedLock;
import org.jspecify.annotations.Nullable;

/** Runs the same work on the calling thread and on whichever workers come free before it is over. */
final class HelperGroup {
    /** Each helper recruits this many more, so a large group gathers in logarithmic time and a busy pool costs little. */
    private static final int RECRUITS = 2;

    private final Pool pool;
    private final String activity = Stopwatch.activity();
    private final AtomicInteger vacancies;
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    /** Helpers at work share it. The owner takes it for good, which waits for those and turns the rest away. */
    private final StampedLock gate = new StampedLock();

    /** Dropped at the end: a helper that never started may stay queued for long, and must not keep the work's memory. */
    private @Nullable Runnable work;

    private HelperGroup(Pool pool, int helpers, Runnable work) {
        this.pool = pool;
        this.work = work;
        this.vacancies = new AtomicInteger(helpers);
    }

    /** Returns once all who started have finished, and their writes are visible; rethrows the first failure. */
    static void run(Pool pool, int members, Runnable work) {
        HelperGroup group = new HelperGroup(pool, members - 1, work);
        group.takePart();
        group.gate.writeLock();
        group.work = null;
        Failures.rethrow(group.failure.getAndSet(null));
    }

    private void takePart() {
        try {
            for (int i = 0; i < RECRUITS && vacancies.getAndDecrement() > 0; i++) {
                pool.start(this::help);
            }
            requireNonNull(work).run();
        } catch (RuntimeException | Error thrown) {
            failure.compareAndSet(null, thrown);
        }
    }

    private void help() {
        long stamp = gate.tryReadLock();
        if (stamp != 0) {
            String before = Stopwatch.turnTo(activity);
            takePart();
            Stopwatch.turnTo(before);
            gate.unlockRead(stamp);
        }
    }
}
