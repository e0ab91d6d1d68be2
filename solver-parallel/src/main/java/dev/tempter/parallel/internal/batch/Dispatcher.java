package dev.tempter.parallel.internal.batch;

import dev.tempter.parallel.internal.pool.Pool;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Hands a pipeline's work to the pool, earliest first, so that endless cases never starve the lines before them. It
 * soon has all the pool's threads at work.
 */
final class Dispatcher {
    /** Items between looks for other users of the pool, to whom a thread then gives way. */
    private static final int ITEMS_PER_TURN = 16;

    /**
     * A run begins on at most twice the processors' worth of threads, since more would starve the JIT while it warms up.
     * That number doubles each time that this has passed, which is about how long the JIT takes over the usual path.
     */
    private static final long DOUBLING_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    /** Work, ranked by its input and then by its place in that input. No two have the same rank. */
    record Item(long input, long place, Runnable work) implements Comparable<Item> {
        @Override
        public int compareTo(Item other) {
            return input != other.input ? Long.compare(input, other.input) : Long.compare(place, other.place);
        }
    }

    private final Pool pool;
    private volatile long grownAt = System.nanoTime();
    private volatile int wanted;
    private final NavigableSet<Item> items = new ConcurrentSkipListSet<>();
    private final AtomicInteger working = new AtomicInteger();
    private final AtomicInteger held = new AtomicInteger();

    Dispatcher(Pool pool) {
        this.pool = pool;

        wanted = Math.min(pool.size(), 2 * Runtime.getRuntime().availableProcessors());
    }

    /** The work must catch its own failures. */
    void offer(Item item) {
        if (wanted < pool.size() && System.nanoTime() - grownAt > DOUBLING_NANOS) {
            grownAt = System.nanoTime();
            wanted = Math.min(pool.size(), 2 * wanted);
        }
        items.add(item);
        recruit();
    }

    void recruit() {
        if (!items.isEmpty() && enlist()) {
            pool.start(this::work);
        }
    }

    /** Whether a thread could be at work, but has nothing to do. */
    boolean isHungry() {
        return working.get() < wanted && items.isEmpty() && pool.isHungry();
    }

    /** How many threads can use a chunk each. */
    int threads() {
        return Math.min(pool.size(), wanted + held.get());
    }

    /** The calling thread has met a long case, so another takes its place until it calls {@link #rejoin}. */
    void standAside() {
        held.incrementAndGet();
        working.decrementAndGet();
        recruit();
    }

    void rejoin() {
        working.incrementAndGet();
        held.decrementAndGet();
    }

    private boolean enlist() {
        int places = wanted;
        return working.get() < places && working.getAndUpdate(now -> now < places ? now + 1 : now) < places;
    }

    private void work() {
        for (int done = 1; ; done++) {
            Item item = working.get() > wanted ? null : items.pollFirst();
            if (item != null) {
                recruit();
                item.work().run();
            }
            boolean givesWay = done % ITEMS_PER_TURN == 0 && pool.hasOtherCallers();
            if (item == null || givesWay) {
                working.decrementAndGet();
                // An item may have come, and found every place taken, just before this one was given up.
                if (givesWay || items.isEmpty() || !enlist()) {
                    return;
                }
            }
        }
    }
}
