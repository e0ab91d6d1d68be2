package dev.tempter.internal.count;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.sweep.Numbering;
import java.math.BigInteger;
import java.util.SplittableRandom;

/**
 * Draws walks of T steps, independently and exactly uniformly. The walks are numbered from 0, so a sample is the walk of a
 * random number. Any number of threads may draw at once.
 *
 * @param release gives the numbering's memory back to the budget
 */
public record WalkSampler(Numbering numbering, int steps, Runnable release) implements AutoCloseable {
    /** Writes sample number {@code index} of a seed's endless series. */
    public void sample(long seed, long index, Walk into) {
        // A split stream has a seed and a stride of its own, so the streams of different samples do not overlap.
        SplittableRandom random = new SplittableRandom(new SplittableRandom(seed).nextLong() + index).split();
        BigInteger count = requireNonNull(numbering.counts().get(steps));
        byte[] bytes = new byte[count.bitLength() / Byte.SIZE + 1];
        BigInteger rank;
        do {
            random.nextBytes(bytes);
            rank = new BigInteger(1, bytes).shiftRight(Byte.SIZE * bytes.length - count.bitLength());
        } while (rank.compareTo(count) >= 0);
        into.set(numbering.walk(steps, rank));
    }

    @Override
    public void close() {
        release.run();
    }
}
