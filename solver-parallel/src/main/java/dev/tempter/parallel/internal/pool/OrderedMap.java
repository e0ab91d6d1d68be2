package dev.tempter.parallel.internal.pool;

import dev.tempter.internal.work.Unsplit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.Spliterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Works on items on the pool, a bounded number ahead, and hands out the results in order. Items that are certain to be
 * quick go in groups, and any other alone. Groups grow only as the source proves long, and are closed early if it is
 * slow, so no result waits noticeably for its group.
 */
public final class OrderedMap<T, R> extends Unsplit<R> {
    private static final int MAX_GROUP = 512;
    private static final int ITEMS_PER_MEMBER = 256;
    private static final long MAX_GATHERING_NANOS = 500_000;

    private final Spliterator<T> items;
    private final Predicate<T> isQuick;
    private final Function<List<T>, List<R>> work;
    private final Pool pool;
    private final int window;
    private final Queue<CompletableFuture<List<R>>> inFlight = new ArrayDeque<>();

    private List<T> group = new ArrayList<>();
    private long groupBegan;
    private long seen;
    private boolean ended;
    private Iterator<R> ready = Collections.emptyIterator();

    /**
     * Reads nothing before a result is asked for.
     *
     * @param work gives a result for each item of a group
     * @param window how many groups may be in flight
     */
    public OrderedMap(
            Spliterator<T> items, Predicate<T> isQuick, Function<List<T>, List<R>> work, Pool pool, int window) {
        this.items = items;
        this.isQuick = isQuick;
        this.work = work;
        this.pool = pool;
        this.window = window;
    }

    @Override
    public boolean tryAdvance(Consumer<? super R> action) {
        if (!ready.hasNext()) {
            readAhead();
            if (inFlight.isEmpty()) {
                return false;
            }
            ready = Failures.resultOf(inFlight.remove()).iterator();
        }
        action.accept(ready.next());
        return true;
    }

    /** Drops the groups that no thread has started on; returns whether any was unfinished. */
    public boolean abandon() {
        boolean unfinished = false;
        for (CompletableFuture<List<R>> result : inFlight) {
            unfinished |= result.cancel(false);
        }
        return unfinished;
    }

    private void readAhead() {
        try {
            while (!ended && (!group.isEmpty() || wantsGroup())) {
                ended = !items.tryAdvance(this::gather);
            }
            startGroup();
        } catch (RuntimeException failure) {
            // It takes its turn, so that the results before it are not lost.
            ended = true;
            startGroup();
            inFlight.add(CompletableFuture.failedFuture(failure));
        }
    }

    /** A result that is ready goes out before the source is asked again, as the source may be slow. */
    private boolean wantsGroup() {
        return inFlight.isEmpty()
                || (inFlight.size() < window && !inFlight.element().isDone());
    }

    private void gather(T item) {
        boolean alone = !isQuick.test(item);
        if (alone) {
            startGroup();
        }
        if (group.isEmpty()) {
            groupBegan = System.nanoTime();
        }
        group.add(item);
        boolean full = group.size() >= Math.min(MAX_GROUP, ++seen / ITEMS_PER_MEMBER);
        if (alone || full || System.nanoTime() - groupBegan > MAX_GATHERING_NANOS) {
            startGroup();
        }
    }

    private void startGroup() {
        List<T> members = group;
        if (!members.isEmpty()) {
            group = new ArrayList<>();
            // A pool thread that waited for the others could wait for ever, so it does the work itself.
            Executor executor = pool.ownsCurrentThread() ? Runnable::run : pool::start;
            inFlight.add(CompletableFuture.supplyAsync(() -> work.apply(members), executor));
        }
    }
}
