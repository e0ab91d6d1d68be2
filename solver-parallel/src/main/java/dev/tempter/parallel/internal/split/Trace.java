package dev.tempter.parallel.internal.split;

import dev.tempter.parallel.internal.split.TraceFile.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** What each thread of the splits did, and when. It keeps the first {@link #MAX_EVENTS} events, and counts the rest. */
public final class Trace {
    public static final int MAX_EVENTS = 100_000;

    /** It neither keeps nor counts. */
    public static final Trace OFF = new Trace();

    private static final double NANOS_PER_MICRO = 1e3;

    private final long originNanos = System.nanoTime();
    private final Queue<Event> events = new ConcurrentLinkedQueue<>();
    private final AtomicLong offered = new AtomicLong();
    private final Map<Thread, Integer> numbers = new ConcurrentHashMap<>();
    private final AtomicInteger threads = new AtomicInteger();

    /** Records work of this thread that ends now. The depth is the moves of the prefix concerned, or the split's k. */
    void span(String name, long begunNanos, int depth, long nodes) {
        if (admits()) {
            double micros = (System.nanoTime() - begunNanos) / NANOS_PER_MICRO;
            add(name, "X", begunNanos, micros, Map.of("depth", depth, "nodes", nodes));
        }
    }

    void moment(String name, int depth) {
        if (admits()) {
            add(name, "i", System.nanoTime(), null, Map.of("depth", depth));
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean admits() {
        return this != OFF && offered.getAndIncrement() < MAX_EVENTS;
    }

    private void add(String name, String phase, long begunNanos, @Nullable Double micros, Map<String, Object> args) {
        int thread = numbers.computeIfAbsent(Thread.currentThread(), first -> threads.incrementAndGet());
        events.add(new Event(name, phase, 1, thread, (begunNanos - originNanos) / NANOS_PER_MICRO, micros, args));
    }

    public TraceFile toFile() {
        List<Event> all = new ArrayList<>(events);
        for (int thread = 1; thread <= threads.get(); thread++) {
            all.add(new Event("thread_name", "M", 1, thread, 0, null, Map.of("name", "thread " + thread)));
        }
        long dropped = Math.max(0, offered.get() - MAX_EVENTS);
        return new TraceFile(new TraceFile.About(TraceFile.FORMAT, TraceFile.VERSION, dropped), all);
    }
}
