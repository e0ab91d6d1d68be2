package dev.tempter.internal.sweep.near;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.sweep.Arrivals;
import dev.tempter.internal.work.MemoryLease;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The states of {@link NearWalks} that have one head, after some number of steps. They are records laid end to end: a key,
 * and then how many walks reach it, in limbs of 63 bits.
 *
 * @param visited the cells that any of the keys holds
 * @param bits of the largest count
 * @param arrivals only where walks are numbered: the moves that lead here, whose choices are directions
 * @param sources likewise: by direction, the states a step before
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
record NearStates(
        int head,
        long[] records,
        int limbs,
        long[] visited,
        int bits,
        @Nullable Arrivals arrivals,
        @Nullable NearStates[] sources) {
    static final int LIMB_BITS = 63;

    /** The walk that has made no step. */
    static NearStates atStart(int start, long[] emptyKey, MemoryLease lease) {
        long[] record = lease.longs(emptyKey.length + 1L);
        record[emptyKey.length] = 1;
        return new NearStates(start, record, 1, emptyKey, 1, null, new NearStates[0]);
    }

    int stride() {
        return visited.length + limbs;
    }

    BigInteger walks(int state) {
        BigInteger walks = BigInteger.ZERO;
        for (int at = (state + 1) * stride() - 1, left = limbs; left > 0; at--, left--) {
            walks = walks.shiftLeft(LIMB_BITS).or(BigInteger.valueOf(records[at]));
        }
        return walks;
    }

    /**
     * The cells of the walk with a rank among those that reach the first state. A state's walks are those of its
     * predecessors, one after another, so the rank tells at each step back which of them its walk came from.
     */
    int[] walk(int steps, BigInteger rank) {
        int[] cells = new int[steps + 1];
        cells[steps] = head;
        NearStates states = this;
        BigInteger rest = rank;
        for (int made = steps, state = 0, tried = 0; made > 0; ) {
            Arrivals moves = requireNonNull(states.arrivals);
            int move = moves.first(state) + tried++;
            NearStates source = requireNonNull(states.sources[moves.choice(move)]);
            BigInteger walks = source.walks(moves.source(move));
            if (rest.compareTo(walks) >= 0) {
                rest = rest.subtract(walks);
            } else {
                states = source;
                state = moves.source(move);
                tried = 0;
                cells[--made] = source.head;
            }
        }
        return cells;
    }
}
