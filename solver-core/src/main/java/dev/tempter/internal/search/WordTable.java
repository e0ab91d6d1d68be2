package dev.tempter.internal.search;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * The word positions that a search has entered, shared by all its threads without a lock. Whoever enters a position
 * first will refute it, find a walk or abort the whole search, so nobody else need search it, even before that is known.
 *
 * <p>An entry is one word, so it cannot tear, and yet its key is exact. For a given head and steps, the hash is a
 * one-to-one function of the free cells; its top bits are the slot, and the entry holds all the others:
 *
 * <pre>
 *   | rest of the hash: 47 | search: 5 | head: 6 | steps left: 6 |
 * </pre>
 *
 * A collision or a race can therefore cost a repeated subtree, but never an answer.
 */
public final class WordTable {
    /** 1 MiB of entries; on the adversarial workload a table 16 times as large is no quicker. */
    private static final int SLOT_BITS = 17;

    private static final int FIELD_BITS = 6;
    private static final int LAST_SEARCH = (1 << (SLOT_BITS - 2 * FIELD_BITS)) - 1;
    private static final long ODD_MULTIPLIER = 0x9E3779B97F4A7C15L;
    private static final VarHandle ENTRY = MethodHandles.arrayElementVarHandle(long[].class);
    private static final ThreadLocal<WordTable> OF_THREAD = ThreadLocal.withInitial(WordTable::new);

    private final long[] entries = new long[1 << SLOT_BITS];
    private int search;

    private WordTable() {}

    /** This thread's table, which from now on matches nothing that an earlier search stored. */
    public static WordTable forNewSearch() {
        WordTable table = OF_THREAD.get();
        if (table.search == LAST_SEARCH) {
            Arrays.fill(table.entries, 0);
            table.search = 0;
        }
        table.search++;
        return table;
    }

    /** Records the position; returns whether it was there already. */
    public boolean enter(long free, int head, int stepsLeft) {
        long tag = (long) head << FIELD_BITS | stepsLeft;
        long hash = ((free ^ free >>> Integer.SIZE) + tag * 0xD6E8FEB86659FD93L) * ODD_MULTIPLIER;
        int slot = (int) (hash >>> (Long.SIZE - SLOT_BITS));
        long entry = hash << SLOT_BITS | (long) search << (2 * FIELD_BITS) | tag;
        if ((long) ENTRY.getOpaque(entries, slot) == entry) {
            return true;
        }
        ENTRY.setOpaque(entries, slot, entry);
        return false;
    }
}
