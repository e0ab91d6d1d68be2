package dev.tempter.internal.sweep.wide;

import dev.tempter.internal.work.MemoryBudget;

/** The arrays of one wide sweep, drawn from the budget that all sweeps share. Any of its threads may use it. */
final class MemoryLease implements AutoCloseable {
    /** A sweep may hold this much without asking, so that the many small ones touch nothing shared. */
    private static final long UNCHARGED_BYTES = 256 * 1024;

    private static final long MAX_ARRAY = Integer.MAX_VALUE - 8;

    /** Unwinds a sweep that needs more than the budget has left. */
    static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1;

        Exceeded() {
            super(null, null, false, false);
        }
    }

    private final MemoryBudget budget;
    private long held;
    private long charged;

    MemoryLease(MemoryBudget budget) {
        this.budget = budget;
    }

    long[] longs(long length) {
        take(length, Long.BYTES);
        return new long[(int) length];
    }

    int[] ints(long length) {
        take(length, Integer.BYTES);
        return new int[(int) length];
    }

    synchronized void release(long[] array) {
        held -= (long) array.length * Long.BYTES;
    }

    synchronized void release(int[] array) {
        held -= (long) array.length * Integer.BYTES;
    }

    private synchronized void take(long length, int bytesEach) {
        long more = held + length * bytesEach - UNCHARGED_BYTES - charged;
        if (length > MAX_ARRAY || (more > 0 && !budget.take(more))) {
            throw new Exceeded();
        }
        held += length * bytesEach;
        charged += Math.max(0, more);
    }

    @Override
    public synchronized void close() {
        if (charged > 0) {
            budget.giveBack(charged);
        }
        charged = 0;
    }
}
