package dev.tempter.internal.search;

/**
 * A bounded memory of word positions whose whole subtree was refuted. Keys are stored in full, so a collision loses an
 * entry and can never change an answer. Each thread has its own.
 */
final class RefutedTable {
    /** 1 MiB of entries; on the adversarial workload a table 16 times as large is no quicker. */
    private static final int INDEX_BITS = 16;

    private static final ThreadLocal<RefutedTable> OF_THREAD = ThreadLocal.withInitial(RefutedTable::new);

    /** Pairs of words: the free cells, then puzzle, head and steps left. */
    private final long[] entries = new long[2 << INDEX_BITS];

    private long puzzle;

    /** This thread's table, which from now on matches nothing stored for an earlier puzzle. */
    static RefutedTable forNewPuzzle() {
        RefutedTable table = OF_THREAD.get();
        table.puzzle++;
        return table;
    }

    boolean contains(long free, int head, int stepsLeft) {
        int slot = slot(free, head);
        return entries[slot] == free && entries[slot + 1] == tag(head, stepsLeft);
    }

    void add(long free, int head, int stepsLeft) {
        int slot = slot(free, head);
        entries[slot] = free;
        entries[slot + 1] = tag(head, stepsLeft);
    }

    private long tag(int head, int stepsLeft) {
        return puzzle << 16 | (head << 8 | stepsLeft);
    }

    private static int slot(long free, int head) {
        long mixed = (free + head * 0xD6E8FEB86659FD93L) * 0x9E3779B97F4A7C15L;
        return (int) (mixed >>> (Long.SIZE - INDEX_BITS)) << 1;
    }
}
