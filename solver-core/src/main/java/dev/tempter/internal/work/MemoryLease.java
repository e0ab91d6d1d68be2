package dev.tempter.internal.work;

/** The arrays of one sweep, drawn from the budget that all sweeps share. Any of its threads may use it. */
public final class MemoryLease implements AutoCloseable {

    private static final long MAX_ARRAY = Integer.MAX_VALUE - 8;

    /** Arrays that grow and are dropped leave gaps in the heap, so an element is charged half as much again as it takes. */
    private static final int LONG_BYTES = 12;

    private static final int INT_BYTES = 6;

    /** Unwinds a sweep that needs more than the budget has left. */
    public static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1;

        Exceeded() {
            super(null, null, false, false);
        }
    }

    private final MemoryBudget budget;
    private long held;
    private long charged;

    public MemoryLease(MemoryBudget budget) {
        this.budget = budget;
    }

    public long[] longs(long length) {
        take(length, LONG_BYTES);
        return new long[(int) length];
    }

    public int[] ints(long length) {
        take(length, INT_BYTES);
        return new int[(int) length];
    }

    public synchronized void release(long[] array) {
        held -= (long) array.length * LONG_BYTES;
    }

    public synchronized void release(int[] array) {
        held -= (long) array.length * INT_BYTES;
    }

    private void take(long length, int bytesEach) {
        if (length > MAX_ARRAY) {
            throw new Exceeded();
        }
        take(length * bytesEach);
    }

    /** Accounts for objects that the caller is about to make. */
    public synchronized void take(long bytes) {
        long more = held + bytes - MemoryBudget.UNCHARGED_BYTES - charged;
        if (more > 0 && !budget.take(more)) {
            throw new Exceeded();
        }
        held += bytes;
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
