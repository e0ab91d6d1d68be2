package dev.tempter.internal.walks;

import java.util.Arrays;

/**
 * One thread's memory of how the walks from a word position end. Many prefixes leave the same usable cells, and so have
 * the same endings. A ring holds the last moves of the latest walks, and a table says where in it a position's walks
 * stand, much as LZ77 points back into its output. Keys are exact, so a collision costs time and never a walk.
 *
 * <pre>
 *   | usable cells: 64 |   | first in the ring: 29 | count: 11 | tag: 24 |
 * </pre>
 */
final class Endings {
    static final int ABSENT = -1;

    /** As many moves as a packed walk holds. */
    private static final int MAX_STEPS = Long.SIZE / 2;

    // Table and ring take 1.5 MiB for each thread. Larger ones spare few nodes on the board of ThreadsBenchmark.
    private static final int SLOT_BITS = 15;
    private static final int RING_SIZE = 1 << 17;

    private static final int FIELD_BITS = 6;
    private static final int TAG_BITS = 4 * FIELD_BITS;
    private static final int COUNT_BITS = 11;
    private static final int MAX_COUNT = (1 << COUNT_BITS) - 1;

    /** Half of what an entry can point to, which leaves room for any one part. */
    private static final int MAX_WRITTEN = 1 << 28;

    private final long[] table = new long[2 << SLOT_BITS];
    private final long[] ring = new long[RING_SIZE];
    private int written;
    private int found;

    /** All of a position but its usable cells. It is never 0, as an empty slot's is. */
    static int tag(int width, int door, int head, int stepsLeft) {
        return ((width << FIELD_BITS | door) << FIELD_BITS | head) << FIELD_BITS | stepsLeft;
    }

    void beginSearch() {
        if (written > MAX_WRITTEN) {
            Arrays.fill(table, 0);
            written = 0;
        }
    }

    /** The place that the next walk will have. */
    int written() {
        return written;
    }

    void add(long packed) {
        ring[written++ & (RING_SIZE - 1)] = packed;
    }

    /** Records that the walks since a place are all those of a position. */
    void remember(long usable, int tag, int first) {
        int count = written - first;
        if (count == 0 || (count <= MAX_COUNT && (tag & ((1 << FIELD_BITS) - 1)) <= MAX_STEPS)) {
            int slot = slot(usable, tag);
            table[slot] = usable;
            table[slot + 1] = ((long) first << COUNT_BITS | count) << TAG_BITS | tag;
        }
    }

    /** How many walks a position has, which {@link #ending} then gives; or {@link #ABSENT}. */
    int find(long usable, int tag) {
        int slot = slot(usable, tag);
        long entry = table[slot + 1];
        if (table[slot] != usable || ((int) entry & ((1 << TAG_BITS) - 1)) != tag) {
            return ABSENT;
        }
        int count = (int) (entry >>> TAG_BITS) & MAX_COUNT;
        found = (int) (entry >>> (TAG_BITS + COUNT_BITS));
        return count == 0 || written - found <= RING_SIZE ? count : ABSENT;
    }

    /** The last moves of a walk that was found. Read them in order: each is read before a new walk can overwrite it. */
    long ending(int index, int steps) {
        return ring[(found + index) & (RING_SIZE - 1)] & -1L >>> (Long.SIZE - 2 * steps);
    }

    private static int slot(long usable, int tag) {
        long hash = ((usable ^ usable >>> Integer.SIZE) + tag * 0xD6E8FEB86659FD93L) * 0x9E3779B97F4A7C15L;
        return 2 * (int) (hash >>> (Long.SIZE - SLOT_BITS));
    }
}
