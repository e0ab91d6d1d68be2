package dev.tempter.internal.count;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.sweep.Numbering;
import dev.tempter.internal.work.MemoryLease;
import java.math.BigInteger;

/**
 * Draws walks of T steps, independently and exactly uniformly. The walks are numbered from 0, so a sample is the walk of a
 * random number. Any number of threads may draw at once.
 *
 * @param lease holds the numbering's memory until the sampler is closed
 */
public record WalkSampler(Numbering numbering, int steps, MemoryLease lease) implements AutoCloseable {
    /** Writes sample number {@code index} of a seed's endless series. */
    public void sample(long seed, long index, Walk into) {
        BigInteger count = requireNonNull(numbering.counts().get(steps));
        into.set(numbering.walk(steps, new Draw(seed, index).below(count)), steps + 1);
    }

    @Override
    public void close() {
        lease.close();
    }
}
