package dev.tempter.internal.sweep.near;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.sweep.Arrivals;
import dev.tempter.internal.sweep.Limbs;
import dev.tempter.internal.work.MemoryLease;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The states of {@link NearWalks} that have one head, after some number of steps. They are records laid end to end: a key,
 * and then how many walks reach it, in {@link Limbs}.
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
    /** The walk that has made no step. */
    static NearStates atStart(int start, long[] emptyKey, MemoryLease lease) {
        long[] record = lease.longs(emptyKey.length + 1L);
        record[emptyKey.length] = 1;
        return new NearStates(start, record, 1, emptyKey, 1, null, new NearStates[0]);
    }

    int stride() {
        return visited.length + limbs;
    }

    /** How many walks reach the first state. */
    BigInteger walks() {
        return Limbs.number(records, visited.length, limbs);
    }

    /**
     * The cells of the walk with a rank among those that reach the first state. A state's walks are those of its
     * predecessors, one after another, so the rank tells at each step back which of them its walk came from.
     */
    int[] walk(int steps, BigInteger rank) {
        int[] cells = new int[steps + 1];
        long[] rest = Limbs.of(rank);
        NearStates states = this;
        cells[steps] = head;
        for (int made = steps, state = 0; made > 0; made--) {
            Arrivals moves = requireNonNull(states.arrivals);
            int move = moves.first(state);
            while (!states.source(moves.choice(move)).claims(moves.source(move), rest)) {
                move++;
            }
            states = states.source(moves.choice(move));
            state = moves.source(move);
            cells[made - 1] = states.head;
        }
        return cells;
    }

    private NearStates source(int direction) {
        return requireNonNull(sources[direction]);
    }

    private boolean claims(int state, long[] rank) {
        return Limbs.claims(records, state * stride() + visited.length, limbs, rank);
    }
}
