package dev.tempter.parallel.internal.split;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.search.Prefix;
import dev.tempter.internal.search.Searcher;
import dev.tempter.internal.work.Meter;
import dev.tempter.parallel.internal.pool.Failures;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle's search on many threads, from its prefixes to its verdict.
 *
 * <p>A thread enters the race before it takes a task, and leaves only when every task that it offered has been taken. So
 * once nobody is inside, no task is left; and if the flag is still down, all of them were refuted.
 *
 * <p>The owner of the case never joins, which could run another case on top of its own. When it has nothing to do, it
 * looks through the other runners' offers itself.
 */
final class Race {
    /** How long an owner from outside the pool waits for a worker, before it concludes that all are busy. */
    private static final long PATIENCE_NANOS = 10_000_000;

    private static final long NAP_NANOS = 50_000;

    private final PoolWorkers workers;
    private final Searcher first;
    private final int depth;
    private final Meter meter;
    private final Thread owner = Thread.currentThread();
    private final long begunNanos = System.nanoTime();
    private final Map<Thread, Runner> runners = new ConcurrentHashMap<>();

    /** All but the opening one. */
    private final Queue<TaskRun> taskRuns = new ConcurrentLinkedQueue<>();

    /** The threads inside, the owner from the start. It changes with each steal, and never rises from 0. */
    private final AtomicInteger inside = new AtomicInteger(1);

    /** The early-exit flag: empty while the race is on. The first writer wins, and it is never lowered. */
    private final AtomicReference<@Nullable Finish> flag = new AtomicReference<>();

    private volatile boolean ownerIsIdle;

    /** Why the race ended early. */
    sealed interface Finish {}

    record Found(Walk walk, TaskRun taskRun, long nanos) implements Finish {}

    /** A limit has left a task unfinished, so there can be no NO. */
    record GaveUp() implements Finish {}

    record Failed(Throwable cause) implements Finish {}

    Race(PoolWorkers workers, Searcher first, int depth, Meter meter) {
        this.workers = workers;
        this.first = first;
        this.depth = depth;
        this.meter = meter;
    }

    Verdict run(List<Prefix> prefixes, Walk walk) {
        Runner own = runner();
        TaskRun opening = new TaskRun(null, 0);
        boolean takesPart = workers.pool().ownsCurrentThread();
        if (!takesPart) {
            // The pool has all the threads that were asked for, so an outsider searches only if they are busy.
            own.offer(opening, prefixes);
            while (own.oldestOffer() != null && System.nanoTime() - begunNanos < PATIENCE_NANOS) {
                LockSupport.parkNanos(NAP_NANOS);
            }
            takesPart = own.takeBack() != null;
        }
        if (takesPart) {
            own.work(opening, prefixes);
        }
        leave();
        awaitEnd(takesPart);
        return conclude(walk);
    }

    private void awaitEnd(boolean takesPart) {
        boolean interrupted = false;
        while (inside.get() > 0) {
            // Announced before looking, so that an offer is either seen here or wakes this thread.
            ownerIsIdle = takesPart;
            PrefixTask task = takesPart && !isOver() ? anyOffer() : null;
            if (task != null) {
                ownerIsIdle = false;
                steal(task);
            } else {
                LockSupport.park(this);
                interrupted |= Thread.interrupted();
            }
        }
        if (interrupted) {
            owner.interrupt();
        }
    }

    private @Nullable PrefixTask anyOffer() {
        for (Runner runner : runners.values()) {
            PrefixTask task = runner.oldestOffer();
            if (task != null) {
                return task;
            }
        }
        return null;
    }

    /** Runs another thread's task, unless someone has been quicker. Once the flag is up, its maker drops it. */
    void steal(PrefixTask task) {
        if (isOver() || inside.getAndUpdate(count -> count == 0 ? 0 : count + 1) == 0) {
            return;
        }
        try {
            PrefixTask.Content content = task.take();
            if (content != null) {
                taskRuns.add(content.ifStolen());
                runner().work(content.ifStolen(), content.prefixes());
            }
        } catch (RuntimeException | Error thrown) {
            raiseFlag(new Failed(thrown));
        } finally {
            leave();
        }
    }

    private void leave() {
        if (inside.decrementAndGet() == 0) {
            LockSupport.unpark(owner);
        }
    }

    private Runner runner() {
        return runners.computeIfAbsent(Thread.currentThread(), thread -> {
            Meter own = meter.fork(this::isOver);
            return new Runner(this, workers, depth, first.partner(own), own);
        });
    }

    boolean isOver() {
        return flag.get() != null;
    }

    boolean hasIdleThread() {
        return ownerIsIdle || workers.pool().isHungry();
    }

    void announce(PrefixTask task) {
        workers.pool().offer(task);
        if (ownerIsIdle) {
            LockSupport.unpark(owner);
        }
    }

    void raiseFlag(Finish finish) {
        if (flag.compareAndSet(null, finish)) {
            workers.trace().moment("flag", depth);
        }
    }

    private Verdict conclude(Walk walk) {
        Finish finish = flag.get();
        if (finish instanceof Failed failed) {
            Failures.rethrow(failed.cause());
        }
        runners.values().forEach(runner -> meter.absorb(runner.meter));
        SplitTotals totals = workers.totals();
        if (totals != null) {
            long endedNanos = totals.addRace(depth, begunNanos, runners.values(), taskRuns.size());
            if (finish instanceof Found win) {
                totals.addWalk(win.taskRun().nodesAfterItsWalk(taskRuns), endedNanos - win.nanos());
            }
        }
        if (finish instanceof Found win) {
            walk.set(win.walk().toArray());
            return Verdict.YES;
        }
        return finish == null ? Verdict.NO : Verdict.UNKNOWN;
    }
}
