package dev.tempter.internal.sweep;

import java.math.BigInteger;

/** Large counts inside arrays of words. A count is some <em>limbs</em> of 63 bits, lowest first; the bit above takes the carry. */
public final class Limbs {
    public static final int BITS = 63;
    public static final long MASK = Long.MAX_VALUE;

    private Limbs() {}

    public static long[] of(BigInteger number) {
        long[] limbs = new long[number.bitLength() / BITS + 1];
        for (int limb = 0; limb < limbs.length; limb++) {
            limbs[limb] = number.shiftRight(limb * BITS).longValue() & MASK;
        }
        return limbs;
    }

    /** By halves, since a long corridor's count has thousands of limbs. */
    public static BigInteger number(long[] words, int from, int limbs) {
        int low = limbs / 2;
        return low == 0
                ? BigInteger.valueOf(words[from])
                : number(words, from + low, limbs - low).shiftLeft(low * BITS).or(number(words, from, low));
    }

    /** Whether a rank is below a count. If it is not, the count is taken off it. */
    public static boolean claims(long[] words, int from, int limbs, long[] rank) {
        for (int limb = Math.max(limbs, rank.length) - 1; limb >= 0; limb--) {
            long difference = (limb < rank.length ? rank[limb] : 0) - (limb < limbs ? words[from + limb] : 0);
            if (difference < 0) {
                return true;
            }
            if (difference > 0) {
                break;
            }
        }
        long borrow = 0;
        for (int limb = 0; limb < rank.length; limb++) {
            long difference = rank[limb] - (limb < limbs ? words[from + limb] : 0) + borrow;
            rank[limb] = difference & MASK;
            borrow = difference >> BITS;
        }
        return false;
    }
}
