package dev.tempter.internal.work;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Shares the processor time of all threads out among activities. A thread names each activity that it turns to, and the time
 * since its last turn goes to the one before. Like any profiler it serves the whole process; while none runs, a turn is one test.
 */
public final class Stopwatch {
    /** The time of a thread that waits, or does nothing that has a name, is not counted. */
    public static final String IDLE = "";

    public static final String READING = "reading";
    public static final String LANES = "lanes";

    /** The work on single cases that is no method's: rules and pushes on word boards, and cutting wide ones into blocks. */
    public static final String POLICY = "policy";

    public static final String DIVE = "dive";
    public static final String LISTING = "listing";
    public static final String WRITING = "writing";

    /** A thread's processor clock takes a system call to read, so a lap this short is taken to have had the processor throughout. */
    private static final long BRIEF_NANOS = 50_000;

    /** Set before the threads of a run are given work, which publishes it to them. */
    private static @Nullable Stopwatch running;

    private final LongSupplier threadClock;
    private final Map<String, LongAdder> nanos = new ConcurrentHashMap<>();

    @SuppressWarnings("ThreadLocalUsage") // A lap belongs to one stopwatch.
    private final ThreadLocal<Lap> laps = ThreadLocal.withInitial(Lap::new);

    /** What a thread is doing, and since when by both clocks. */
    private static final class Lap {
        String activity = IDLE;
        long wall = System.nanoTime() - 2 * BRIEF_NANOS;
        long processor;
    }

    private Stopwatch(LongSupplier threadClock) {
        this.threadClock = threadClock;
    }

    /** The clock gives the calling thread's processor time, in nanoseconds. */
    public static void start(LongSupplier threadClock) {
        running = new Stopwatch(threadClock);
    }

    /** Returns the nanoseconds of each activity. */
    public static Map<String, LongAdder> stop() {
        Stopwatch watch = running;
        running = null;
        return watch == null ? Map.of() : watch.nanos;
    }

    /** Returns the activity that ends, so that the caller can turn back to it. */
    public static String turnTo(String activity) {
        Stopwatch watch = running;
        return watch == null ? IDLE : watch.lap(activity);
    }

    /** What the calling thread is doing, for those that come to help it. */
    public static String activity() {
        Stopwatch watch = running;
        return watch == null ? IDLE : watch.laps.get().activity;
    }

    private String lap(String next) {
        Lap lap = laps.get();
        String ended = lap.activity;
        long now = System.nanoTime();
        long spent =
                now - lap.wall < BRIEF_NANOS ? now - lap.wall : Math.max(0, threadClock.getAsLong() - lap.processor);
        if (!ended.equals(IDLE)) {
            nanos.computeIfAbsent(ended, unused -> new LongAdder()).add(spent);
        }
        lap.activity = next;
        lap.wall = now;
        lap.processor += spent;
        return ended;
    }
}
