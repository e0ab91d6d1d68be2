package dev.tempter.parallel.internal.pool;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.work.Stopwatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Runs the same work on the calling thread and on whichever workers come free before it is over. */
public final class HelperGroup {
    private static final int CLOSED = Integer.MIN_VALUE;

    /** Each helper recruits this many more, so a large group gathers in logarithmic time and a busy pool costs little. */
    private static final int RECRUITS = 2;

    private final Pool pool;

    private final Thread owner = Thread.currentThread();
    private final String activity = Stopwatch.activity();
    private final AtomicInteger vacancies;
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    /** The helpers at work, plus {@link #CLOSED} once no more may start. */
    private final AtomicInteger state = new AtomicInteger();

    /** Dropped at the end: a helper that never started may stay queued for long, and must not keep the work's memory. */
    private @Nullable Runnable work;

    private HelperGroup(Pool pool, int helpers, Runnable work) {
        this.pool = pool;
        this.work = work;
        this.vacancies = new AtomicInteger(helpers);
    }

    /** Returns once all who started have finished, and their writes are visible; rethrows the first failure. */
    public static void run(Pool pool, int members, Runnable work) {
        HelperGroup group = new HelperGroup(pool, members - 1, work);
        group.takePart();
        group.awaitHelpers();
        group.work = null;
        Throwable failed = group.failure.getAndSet(null);
        if (failed != null) {
            throw Failures.unchecked(failed);
        }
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
        if (state.getAndUpdate(helpers -> helpers < 0 ? helpers : helpers + 1) < 0) {
            return;
        }
        String before = Stopwatch.turnTo(activity);
        takePart();
        Stopwatch.turnTo(before);
        if (state.decrementAndGet() == CLOSED) {
            LockSupport.unpark(owner);
        }
    }

    private void awaitHelpers() {
        boolean interrupted = false;
        for (int now = state.addAndGet(CLOSED); now != CLOSED; now = state.get()) {
            LockSupport.park(this);
            interrupted |= Thread.interrupted();
        }
        if (interrupted) {
            owner.interrupt();
        }
    }
}
