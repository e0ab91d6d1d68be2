package dev.tempter.internal.work;

import java.util.concurrent.atomic.AtomicLong;

/** The memory that all large sweeps of a solver may hold at once. */
public final class MemoryBudget {
    /** A third of the heap, shared by every solver in the JVM. */
    public static final MemoryBudget SHARED =
            new MemoryBudget(Runtime.getRuntime().maxMemory() / 3);

    private final AtomicLong left;

    public MemoryBudget(long bytes) {
        left = new AtomicLong(bytes);
    }

    /** Takes the bytes if they are there. */
    public boolean take(long bytes) {
        for (long now = left.get(); now >= bytes; now = left.get()) {
            if (left.compareAndSet(now, now - bytes)) {
                return true;
            }
        }
        return false;
    }

    public void giveBack(long bytes) {
        left.addAndGet(bytes);
    }

    public long left() {
        return left.get();
    }
}
