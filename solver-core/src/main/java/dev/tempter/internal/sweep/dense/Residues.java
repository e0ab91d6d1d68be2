package dev.tempter.internal.sweep.dense;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * Large counts, found one word at a time: each pass of a sweep counts modulo another number, and the Chinese remainder
 * theorem puts the results together. The first modulus is 2^64, written as 0; the others are odd and just below 2^63.
 */
final class Residues {
    private static final BigInteger WORD = BigInteger.ONE.shiftLeft(Long.SIZE);

    private final BigInteger[] counts;
    private BigInteger product = BigInteger.ONE;
    private long modulus;

    Residues(int size) {
        counts = new BigInteger[size];
        Arrays.fill(counts, BigInteger.ZERO);
    }

    /** How many passes determine counts of at most 2^bits. */
    static int passesFor(double bits) {
        return (int) (bits / (Long.SIZE - 1)) + 1;
    }

    /** Has no branch, so that loops of it vectorise. */
    static long add(long one, long other, long modulus) {
        long excess = one + other - modulus;
        return excess + (excess >> 63 & modulus);
    }

    /** For the next pass. */
    long modulus() {
        return modulus;
    }

    /** Takes in the results of a pass. Each count gains the multiple of the earlier moduli that makes it agree. */
    void include(long[] residues) {
        BigInteger base = modulus == 0 ? WORD : BigInteger.valueOf(modulus);
        BigInteger inverse = product.modInverse(base);
        for (int index = 0; index < counts.length; index++) {
            BigInteger lack = BigInteger.valueOf(residues[index]).subtract(counts[index]);
            counts[index] =
                    counts[index].add(product.multiply(lack.multiply(inverse).mod(base)));
        }
        product = product.multiply(base);
        modulus = modulus == 0 ? Long.MAX_VALUE : modulus - 2;
        while (!product.gcd(BigInteger.valueOf(modulus)).equals(BigInteger.ONE)) {
            modulus -= 2;
        }
    }

    BigInteger count(int index) {
        return counts[index];
    }
}
