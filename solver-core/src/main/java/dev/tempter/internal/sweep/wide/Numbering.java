package dev.tempter.internal.sweep.wide;

import java.math.BigInteger;
import java.util.SortedMap;

/** A block's walks, numbered from 0 within each length. Any thread may read it. */
public interface Numbering {
    /** The number of walks of each length that has any. */
    SortedMap<Integer, BigInteger> counts();

    /** The board's cells along a walk of a length, whose rank is below the count of that length. */
    int[] walk(int length, BigInteger rank);
}
