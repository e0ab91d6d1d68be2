package dev.tempter.bench.workload;

/** SplitMix64, spelled out because a seed must give the same cases on every Java there will ever be. */
final class Dice {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    /** Starts the numbers of one case. They depend on nothing else, so cases can be drawn in any order. */
    void restart(long seed, long index) {
        state = mix(mix(seed) + index * GOLDEN_GAMMA);
    }

    long next() {
        state += GOLDEN_GAMMA;
        return mix(state);
    }

    /** From 0 to {@code bound - 1}, by a multiplication, which is far quicker than a remainder. */
    int below(int bound) {
        return (int) ((next() >>> 32) * bound >>> 32);
    }

    int among(Range range) {
        return range.least() + below(range.most() - range.least() + 1);
    }

    private static long mix(long value) {
        long mixed = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 31;
    }
}
