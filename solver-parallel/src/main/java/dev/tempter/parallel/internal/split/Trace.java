package dev.tempter.parallel.internal.split;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;

/** What each thread of the splits did, and when. It keeps the first {@link #MAX_EVENTS} events, and counts the rest. */
public final class Trace {
    public static final int MAX_EVENTS = 100_000;

    private final long originNanos = System.nanoTime();
    private final Queue<Event> events = new ConcurrentLinkedQueue<>();
    private final LongAdder dropped = new LongAdder();
    private final AtomicInteger kept = new AtomicInteger();

    /** The kinds of event. */
    public enum Kind {
        /** The owner's head start, and the choice of k. */
        START,
        TASK,
        HAND_OVER,
        FLAG
    }

    /**
     * A span of work, or a moment.
     *
     * @param beginNanos since the trace began
     * @param nanos its length, or -1 for a moment
     * @param depth the moves of the prefix concerned, or the split's k
     */
    public record Event(Kind kind, Thread thread, long beginNanos, long nanos, int depth, long nodes) {}

    /** Records work of this thread that ends now. */
    void add(Kind kind, long begunNanos, int depth, long nodes) {
        keep(kind, begunNanos, System.nanoTime() - begunNanos, depth, nodes);
    }

    void mark(Kind kind, int depth) {
        keep(kind, System.nanoTime(), -1, depth, 0);
    }

    private void keep(Kind kind, long begunNanos, long nanos, int depth, long nodes) {
        if (kept.get() < MAX_EVENTS && kept.getAndIncrement() < MAX_EVENTS) {
            events.add(new Event(kind, Thread.currentThread(), begunNanos - originNanos, nanos, depth, nodes));
        } else {
            dropped.increment();
        }
    }

    public List<Event> events() {
        return List.copyOf(events);
    }

    public long dropped() {
        return dropped.sum();
    }
}
