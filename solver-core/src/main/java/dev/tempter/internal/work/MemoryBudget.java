package dev.tempter.internal.work;

import dev.tempter.Reason;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The memory that all large boards and sweeps of a solver may hold at once. */
public final class MemoryBudget {
    /** Half of the heap, shared by every solver in the JVM. */
    public static final MemoryBudget SHARED =
            new MemoryBudget(Runtime.getRuntime().maxMemory() / 2);

    /** Work may hold this much without asking, so that the many small cases touch nothing shared. */
    public static final long UNCHARGED_BYTES = 256 * 1024;

    private static final long WAIT_NANOS = 1_000_000;

    private final long capacity;
    private long left;

    /** The part of what is taken that is sure to come back without the caller's doing. */
    private long lent;

    public MemoryBudget(long bytes) {
        capacity = bytes;
        left = bytes;
    }

    /** Takes the bytes if they are there. */
    public synchronized boolean take(long bytes) {
        boolean there = left >= bytes;
        left -= there ? bytes : 0;
        return there;
    }

    public synchronized void giveBack(long bytes) {
        left += bytes;
    }

    /**
     * Runs work whose need is known beforehand. It waits its turn behind other such work, so that two cases that each fit
     * do not spoil each other. The work must not call this again.
     *
     * @return null if the meter has stopped, for memory or another limit
     */
    public <T> @Nullable T lend(long bytes, Meter meter, Supplier<@Nullable T> work) {
        if (bytes <= UNCHARGED_BYTES) {
            return work.get();
        }
        while (!tryLend(bytes, meter)) {
            if (meter.pause(WAIT_NANOS)) {
                return null;
            }
        }
        try {
            return work.get();
        } finally {
            endLoan(bytes);
        }
    }

    private synchronized boolean tryLend(long bytes, Meter meter) {
        if (take(bytes)) {
            lent += bytes;
            return true;
        }
        if (bytes > left + lent) {
            meter.stopFor(Reason.MEMORY);
        }
        return false;
    }

    private synchronized void endLoan(long bytes) {
        lent -= bytes;
        left += bytes;
    }

    public long capacity() {
        return capacity;
    }

    public synchronized long left() {
        return left;
    }

    /** Ends a sentence about the shared budget, with a heap to try that is four times as large. */
    String advice() {
        String option = "-Xmx" + Math.max(1, Math.round(8.0 * capacity / (1 << 30))) + "g";
        return " of " + (capacity >> 20) + " MB, half of the Java heap; raise that with JAVA_OPTS=" + option
                + " for the command, or java " + option + " for a program that uses the library";
    }

    /**
     * Runs the work on a large board, whose need is only an estimate. It waits until that much is free, or until it is
     * alone; so any board that one thread could answer is answered, however many threads there are.
     *
     * @return null if the meter has stopped, for memory or another limit
     */
    public <T> @Nullable T admit(long bytes, Meter meter, Supplier<T> work) {
        if (bytes <= UNCHARGED_BYTES) {
            return work.get();
        }
        long granted;
        while ((granted = tryAdmit(bytes)) < 0) {
            if (meter.pause(WAIT_NANOS)) {
                return null;
            }
        }
        try {
            return work.get();
        } catch (OutOfMemoryError tooLarge) {
            meter.stopFor(Reason.MEMORY);
            return null;
        } finally {
            endLoan(granted);
        }
    }

    private synchronized long tryAdmit(long bytes) {
        if (bytes > left && lent > 0) {
            return -1;
        }
        long granted = Math.min(bytes, left);
        left -= granted;
        lent += granted;
        return granted;
    }
}
