package dev.tempter.internal.search;

import dev.tempter.internal.bitboard.WideBoard;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** {@link WordTable} for one search of a wide board. Its entries are immutable, so a thread sees one whole or not at all. */
public final class WideTable {
    /** The whole set of cells is the key, so larger boards have no table. */
    private static final int MAX_KEY_WORDS = 16;

    private static final int SLOT_BITS = 14;

    private final AtomicReferenceArray<long @Nullable []> entries = new AtomicReferenceArray<>(1 << SLOT_BITS);

    static boolean suits(WideBoard board) {
        return board.size() <= MAX_KEY_WORDS * Long.SIZE;
    }

    /** Records the position; returns whether it was there already. */
    public boolean enter(long[] cells, int head, int stepsLeft) {
        long tag = (long) head << Integer.SIZE | stepsLeft;
        long hash = tag;
        for (long word : cells) {
            hash = (Long.rotateLeft(hash, 29) + word) * 0x9E3779B97F4A7C15L;
        }
        int slot = (int) (hash >>> (Long.SIZE - SLOT_BITS));
        int words = cells.length;
        long[] entry = entries.getAcquire(slot);
        if (entry != null && entry[words] == tag && Arrays.equals(entry, 0, words, cells, 0, words)) {
            return true;
        }
        entry = Arrays.copyOf(cells, words + 1);
        entry[words] = tag;
        entries.setRelease(slot, entry);
        return false;
    }
}
