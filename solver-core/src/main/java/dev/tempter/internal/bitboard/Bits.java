package dev.tempter.internal.bitboard;

import java.util.BitSet;

/** A {@code long[]} as a set of cells. Unlike {@link BitSet} it never grows, and its words are open to shifts. */
public final class Bits {
    private Bits() {}

    public static long[] create(int cells) {
        return new long[(cells + Long.SIZE - 1) / Long.SIZE];
    }

    public static boolean get(long[] set, int cell) {
        return (set[cell >>> 6] >>> cell & 1) != 0;
    }

    /** 1 or 0. */
    public static long bit(long[] set, int cell) {
        return set[cell >>> 6] >>> cell & 1;
    }

    public static void set(long[] set, int cell) {
        set[cell >>> 6] |= 1L << cell;
    }

    public static void clear(long[] set, int cell) {
        set[cell >>> 6] &= ~(1L << cell);
    }

    /** One word of the set that holds just this cell. */
    public static long only(int cell, int word) {
        return word == cell >> 6 ? 1L << cell : 0;
    }

    public static int count(long[] set) {
        return count(set, -1L);
    }

    /** Counts the cells that a mask, applied to every word, leaves. */
    public static int count(long[] set, long mask) {
        int count = 0;
        for (long word : set) {
            count += Long.bitCount(word & mask);
        }
        return count;
    }

    /** The 64 bits from the given one on, which may lie partly or wholly outside the set. */
    public static long wordAt(long[] set, int firstBit) {
        int word = firstBit >> 6;
        long low = word >= 0 && word < set.length ? set[word] : 0;
        long high = word >= -1 && word + 1 < set.length ? set[word + 1] : 0;
        return low >>> firstBit | high << 1 << ~firstBit;
    }

    /** Adds up to 64 cells from the given one on, all of which lie within the set. */
    public static void addAt(long[] set, int firstBit, long cells) {
        set[firstBit >> 6] |= cells << firstBit;
        long overhang = cells >>> 1 >>> ~firstBit;
        if (overhang != 0) {
            set[(firstBit >> 6) + 1] |= overhang;
        }
    }

    /** The first member at or after the given cell, or -1. */
    public static int next(long[] set, int from) {
        long mask = -1L << from;
        for (int word = from >>> 6; word < set.length; word++, mask = -1L) {
            if ((set[word] & mask) != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(set[word] & mask);
            }
        }
        return -1;
    }
}
