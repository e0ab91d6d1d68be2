package dev.tempter.internal.count;

import java.math.BigInteger;
import java.nio.ByteBuffer;

/** The random bits of one sample: SplitMix64, written out so that a seed means the same on every Java. */
final class Draw {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    Draw(long seed, long index) {
        state = mix(mix(seed + GAMMA) + index * GAMMA);
    }

    /** Any number from 0 to below the bound, all equally likely: it draws as many bits until they give one. */
    BigInteger below(BigInteger bound) {
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * (bound.bitLength() / Long.SIZE + 1));
        while (true) {
            for (int at = 0; at < bytes.capacity(); at += Long.BYTES) {
                state += GAMMA;
                bytes.putLong(at, mix(state));
            }
            BigInteger number =
                    new BigInteger(1, bytes.array()).shiftRight(Byte.SIZE * bytes.capacity() - bound.bitLength());
            if (number.compareTo(bound) < 0) {
                return number;
            }
        }
    }

    private static long mix(long bits) {
        long mixed = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 31;
    }
}
