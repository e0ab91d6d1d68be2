package dev.tempter.parallel.internal.pool;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** Applies a function to each item on the pool, a bounded number ahead, and hands out the results in order. */
public final class OrderedMap<T, R> implements Iterator<R> {
    /** Items in flight for each thread: enough to ride out a slow one at the head of the stream. */
    private static final int WINDOW_PER_THREAD = 64;

    private final Iterator<T> items;
    private final Function<T, R> function;
    private final Pool pool;
    private final int window;
    private final Queue<CompletableFuture<R>> inFlight = new ArrayDeque<>();
    private boolean sourceFailed;

    public OrderedMap(Iterator<T> items, Function<T, R> function, Pool pool) {
        this(items, function, pool, WINDOW_PER_THREAD * pool.size());
    }

    public OrderedMap(Iterator<T> items, Function<T, R> function, Pool pool, int window) {
        this.items = items;
        this.function = function;
        this.pool = pool;
        this.window = window;
    }

    @Override
    public boolean hasNext() {
        try {
            // A result that is ready goes out before the source is asked again, as the source may be slow.
            while (!sourceFailed && inFlight.size() < window && !headIsReady() && items.hasNext()) {
                T item = items.next();
                // A pool thread that waited for the others could wait for ever, so it does the work itself.
                Executor executor = pool.ownsCurrentThread() ? Runnable::run : pool::start;
                inFlight.add(CompletableFuture.supplyAsync(() -> function.apply(item), executor));
            }
        } catch (RuntimeException failure) {
            // It takes its turn, so that the results before it are not lost.
            sourceFailed = true;
            inFlight.add(CompletableFuture.failedFuture(failure));
        }
        return !inFlight.isEmpty();
    }

    /** Drops the items that no thread has started on; returns whether any was unfinished. */
    public boolean abandon() {
        boolean unfinished = false;
        for (CompletableFuture<R> result : inFlight) {
            unfinished |= result.cancel(false);
        }
        return unfinished;
    }

    private boolean headIsReady() {
        CompletableFuture<R> head = inFlight.peek();
        return head != null && head.isDone();
    }

    @Override
    public R next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        try {
            return inFlight.remove().join();
        } catch (CompletionException wrapped) {
            throw Failures.unchecked(requireNonNull(wrapped.getCause()));
        }
    }
}
