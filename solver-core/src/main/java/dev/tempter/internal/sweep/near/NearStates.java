package dev.tempter.internal.sweep.near;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.sweep.Arrivals;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The states of {@link NearWalks} that have one head, after some number of steps. They are records laid end to end: a key,
 * and then how many walks reach it, in limbs of 63 bits.
 */
final class NearStates {
    private static final int LIMB_BITS = 63;

    /** For the objects around the arrays. */
    private static final int KEPT_BYTES = 300;

    final int head;
    private final int keyWords;
    private final int limbs;
    private final long[] records;

    /** The cells that any of the keys holds. */
    private final long[] visited;

    /** Of the largest count. */
    private int bits;

    // Only where walks are numbered: the states a step before, by direction, and the moves from them.
    private @Nullable NearStates[] sources = {};
    private @Nullable Arrivals arrivals;

    private NearStates(int head, int keyWords, int limbs, long[] records) {
        this.head = head;
        this.keyWords = keyWords;
        this.limbs = limbs;
        this.records = records;
        visited = new long[keyWords];
        for (int at = keyWords; at < records.length; at += keyWords + limbs) {
            for (int word = 0; word < keyWords; word++) {
                visited[word] |= records[at - keyWords + word];
            }
            int top = limbs - 1;
            while (top > 0 && records[at + top] == 0) {
                top--;
            }
            bits = Math.max(bits, top * LIMB_BITS + Long.SIZE - Long.numberOfLeadingZeros(records[at + top]));
        }
    }

    /** The walk that has made no step. */
    static NearStates atStart(int start, int keyWords, MemoryLease lease) {
        long[] record = lease.longs(keyWords + 1L);
        record[keyWords] = 1;
        return new NearStates(start, keyWords, 1, record);
    }

    int size() {
        return records.length / (keyWords + limbs);
    }

    void copyVisitedTo(long[] cells) {
        System.arraycopy(visited, 0, cells, 0, keyWords);
    }

    int words() {
        return records.length;
    }

    BigInteger walks(int state) {
        BigInteger walks = BigInteger.ZERO;
        for (int limb = limbs - 1; limb >= 0; limb--) {
            walks = walks.shiftLeft(LIMB_BITS)
                    .or(BigInteger.valueOf(records[state * (keyWords + limbs) + keyWords + limb]));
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
        for (int made = steps, state = 0; made > 0; made--) {
            Arrivals moves = requireNonNull(states.arrivals);
            for (int move = moves.first(state); ; move++) {
                NearStates source = requireNonNull(states.sources[moves.choice(move)]);
                BigInteger walks = source.walks(moves.source(move));
                if (rest.compareTo(walks) < 0) {
                    states = source;
                    state = moves.source(move);
                    break;
                }
                rest = rest.subtract(walks);
            }
            cells[made - 1] = states.head;
        }
        return cells;
    }

    void release(MemoryLease lease) {
        lease.release(records);
    }

    /** Merges the states of one head after another. Its table is small enough to stay in a cache. */
    static final class Builder {
        private final int keyWords;
        private final long[] key;
        private final boolean keepsMoves;
        private final MemoryLease lease;
        private @Nullable Arrivals arrivals;

        /** State numbers, each plus 1. */
        private int[] slots = {};

        private long[] records = {};
        private int mask;
        private int limbs;
        private int size;

        Builder(int keyWords, boolean keepsMoves, MemoryLease lease) {
            this.keyWords = keyWords;
            this.keepsMoves = keepsMoves;
            key = new long[keyWords];
            this.lease = lease;
        }

        /** Makes room for every state of the sources to come here. */
        void begin(@Nullable NearStates[] sources) {
            long most = 0;
            int bits = 0;
            for (NearStates source : sources) {
                most += source == null ? 0 : source.size();
                bits = Math.max(bits, source == null ? 0 : source.bits);
            }
            limbs = (bits + Long.SIZE - Long.numberOfLeadingZeros(most)) / LIMB_BITS + 1;
            size = 0;
            arrivals = keepsMoves ? new Arrivals(most, lease) : null;
            if (records.length < most * (keyWords + limbs)) {
                lease.release(records);
                records = lease.longs(most * (keyWords + limbs) * 5 / 4);
            }
            long wanted = Long.highestOneBit(3 * most);
            if (slots.length < wanted) {
                lease.release(slots);
                slots = lease.ints(wanted);
            }
            mask = (int) wanted - 1;
            Arrays.fill(slots, 0, mask + 1, 0);
        }

        /**
         * Moves each of a source's states here, unless it has visited this head.
         *
         * @param reach the bits that the new keys keep
         */
        void addMoves(NearStates source, int direction, int sourceBit, int headBit, long[] reach, Meter meter) {
            long[] from = source.records;
            int stride = keyWords + source.limbs;
            long left = reach[sourceBit / Long.SIZE] & 1L << sourceBit;
            for (int state = 0, at = 0; at < from.length && !meter.tick(); state++, at += stride) {
                if ((from[at + headBit / Long.SIZE] & 1L << headBit) == 0) {
                    for (int word = 0; word < keyWords; word++) {
                        key[word] = from[at + word] & reach[word];
                    }
                    key[sourceBit / Long.SIZE] |= left;
                    add(source, state, direction);
                }
            }
        }

        private void add(NearStates source, int state, int direction) {
            int known = size;
            int target = find();
            int to = target * (keyWords + limbs) + keyWords;
            int from = state * (keyWords + source.limbs) + keyWords;
            int shared = Math.min(limbs, source.limbs);
            long carry = 0;
            for (int limb = 0; limb < shared; limb++) {
                long sum = (target < known ? records[to + limb] : 0) + source.records[from + limb] + carry;
                records[to + limb] = sum & Long.MAX_VALUE;
                carry = sum >>> LIMB_BITS;
            }
            for (int limb = shared; limb < limbs; limb++) {
                long sum = (target < known ? records[to + limb] : 0) + carry;
                records[to + limb] = sum & Long.MAX_VALUE;
                carry = sum >>> LIMB_BITS;
            }
            if (arrivals != null) {
                arrivals.add(state, direction, target);
            }
        }

        private int find() {
            long hash = 0;
            for (long word : key) {
                hash = (hash ^ word) * 0x9E3779B97F4A7C15L;
                hash ^= hash >>> Integer.SIZE;
            }
            int stride = keyWords + limbs;
            int slot = (int) (hash * 0x9E3779B97F4A7C15L >>> Integer.SIZE) & mask;
            for (; slots[slot] != 0; slot = (slot + 1) & mask) {
                if (isAt((slots[slot] - 1) * stride)) {
                    return slots[slot] - 1;
                }
            }
            for (int word = 0; word < keyWords; word++) {
                records[size * stride + word] = key[word];
            }
            slots[slot] = ++size;
            return size - 1;
        }

        private boolean isAt(int offset) {
            long differences = 0;
            for (int word = 0; word < key.length; word++) {
                differences |= records[offset + word] ^ key[word];
            }
            return differences == 0;
        }

        /** Null if no walk came. */
        @Nullable
        NearStates build(int head, @Nullable NearStates[] sources) {
            if (arrivals != null) {
                arrivals.sort(size);
            }
            if (size == 0) {
                return null;
            }
            long[] exact = lease.longs((long) size * (keyWords + limbs));
            System.arraycopy(records, 0, exact, 0, exact.length);
            NearStates states = new NearStates(head, keyWords, limbs, exact);
            if (keepsMoves) {
                lease.take(KEPT_BYTES + (long) Long.BYTES * keyWords);
                states.sources = sources;
                states.arrivals = arrivals;
            }
            return states;
        }

        void release() {
            lease.release(records);
            lease.release(slots);
        }
    }
}
