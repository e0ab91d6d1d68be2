package dev.tempter.internal.search;

import java.util.Arrays;

/** {@link RefutedTable} for one search of a wide board. The whole set of cells is the key, so large boards have none. */
final class WideRefutedTable {
    private static final int MAX_KEY_WORDS = 16;
    private static final int INDEX_BITS = 14;

    /** Most searches end before a table would have paid for clearing its memory. */
    private static final int ADDS_BEFORE_ALLOCATING = 64;

    private final int keyWords;
    private long[] entries = new long[0];
    private int adds;

    WideRefutedTable(int keyWords) {
        this.keyWords = keyWords;
    }

    static boolean suits(int keyWords) {
        return keyWords <= MAX_KEY_WORDS;
    }

    boolean contains(long[] cells, int head, int stepsLeft) {
        int slot = slot(cells, head);
        return entries.length > 0
                && entries[slot + keyWords] == tag(head, stepsLeft)
                && Arrays.equals(entries, slot, slot + keyWords, cells, 0, keyWords);
    }

    void add(long[] cells, int head, int stepsLeft) {
        if (entries.length == 0) {
            if (++adds < ADDS_BEFORE_ALLOCATING) {
                return;
            }
            entries = new long[(keyWords + 1) << INDEX_BITS];
        }
        int slot = slot(cells, head);
        System.arraycopy(cells, 0, entries, slot, keyWords);
        entries[slot + keyWords] = tag(head, stepsLeft);
    }

    private static long tag(int head, int stepsLeft) {
        return (long) head << Integer.SIZE | stepsLeft;
    }

    private int slot(long[] cells, int head) {
        long mixed = head;
        for (long word : cells) {
            mixed = (Long.rotateLeft(mixed, 29) + word) * 0x9E3779B97F4A7C15L;
        }
        return (int) (mixed >>> (Long.SIZE - INDEX_BITS)) * (keyWords + 1);
    }
}
