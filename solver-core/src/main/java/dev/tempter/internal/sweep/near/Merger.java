package dev.tempter.internal.sweep.near;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.sweep.Arrivals;
import dev.tempter.internal.sweep.Limbs;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes the {@link NearStates} of one head after another, on one thread. Its table is small enough to stay in a cache. */
final class Merger {
    /** For the objects around the arrays. */
    private static final int KEPT_BYTES = 300;

    /** So many words of a state take as long as a node, and a visited cell as long as four words. */
    private static final int WORDS_PER_NODE = 16;

    private final Diamond diamond;
    private final MemoryLease lease;
    private final long[] key;

    /** State numbers, each plus 1. */
    private int[] slots = {};

    private long[] records = {};
    private int mask;
    private int stride;
    private int size;

    Merger(Diamond diamond, MemoryLease lease) {
        this.diamond = diamond;
        this.lease = lease;
        key = diamond.newKey();
    }

    /** Moves the states of the sources, by direction, to a head with so many steps left; null if no walk comes. */
    @Nullable
    NearStates merge(int head, @Nullable NearStates[] sources, int left, boolean numbered, Meter meter) {
        long most = 0;
        int bits = 0;
        for (NearStates source : sources) {
            most += source == null ? 0 : source.records().length / source.stride();
            bits = Math.max(bits, source == null ? 0 : source.bits());
        }
        makeRoom(most, bits);
        Arrivals arrivals = numbered ? new Arrivals(most, lease) : null;
        for (int direction = 0; direction < sources.length; direction++) {
            NearStates source = sources[direction];
            if (source != null) {
                addMoves(source, direction, head, left, arrivals, meter);
            }
        }
        if (arrivals != null) {
            arrivals.sort(size);
            lease.take(KEPT_BYTES + (long) Long.BYTES * key.length);
        }
        return size == 0 ? null : finish(head, arrivals, numbered ? sources : new NearStates[0]);
    }

    /** For so many states, each of which may get all of as many counts of so many bits. */
    private void makeRoom(long states, int bits) {
        stride = key.length + (bits + Long.SIZE - Long.numberOfLeadingZeros(states)) / Limbs.BITS + 1;
        size = 0;
        if (records.length < states * stride) {
            lease.release(records);
            records = lease.longs(states * stride * 5 / 4);
        }
        long wanted = Long.highestOneBit(3 * states);
        if (slots.length < wanted) {
            lease.release(slots);
            slots = lease.ints(wanted);
        }
        mask = (int) wanted - 1;
        Arrays.fill(slots, 0, mask + 1, 0);
    }

    /** Moves each of a source's states here, unless it has visited this head. */
    private void addMoves(
            NearStates source, int direction, int head, int left, @Nullable Arrivals arrivals, Meter meter) {
        long[] from = source.records();
        int sourceBit = diamond.bitOf(source.head());
        int headBit = diamond.bitOf(head);
        long[] kept = source.visited().clone();
        Bits.set(kept, sourceBit);
        meter.count((from.length + 4L * Bits.count(kept)) / WORDS_PER_NODE);
        diamond.keepWithinReach(kept, source.head(), head, left);
        long leftCell = kept[sourceBit / Long.SIZE] & 1L << sourceBit;
        for (int state = 0, at = 0; at < from.length && !meter.tick(); state++, at += source.stride()) {
            if ((from[at + headBit / Long.SIZE] & 1L << headBit) == 0) {
                for (int word = 0; word < key.length; word++) {
                    key[word] = from[at + word] & kept[word];
                }
                key[sourceBit / Long.SIZE] |= leftCell;
                int target = add(source, at);
                if (arrivals != null) {
                    arrivals.add(state, direction, target);
                }
            }
        }
    }

    /** Adds the count of a source's record to that of the key's state, which it returns. */
    private int add(NearStates source, int from) {
        int known = size;
        int target = find();
        long carry = 0;
        for (int word = key.length, at = target * stride + word; word < stride; word++, at++) {
            long more = word < source.stride() ? source.records()[from + word] : 0;
            long sum = (target < known ? records[at] : 0) + more + carry;
            records[at] = sum & Limbs.MASK;
            carry = sum >>> Limbs.BITS;
        }
        return target;
    }

    private int find() {
        long hash = 0;
        for (long word : key) {
            hash = (hash ^ word) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> Integer.SIZE;
        }
        int slot = (int) (hash * 0x9E3779B97F4A7C15L >>> Integer.SIZE) & mask;
        for (; slots[slot] != 0; slot = (slot + 1) & mask) {
            int at = (slots[slot] - 1) * stride;
            if (Arrays.equals(records, at, at + key.length, key, 0, key.length)) {
                return slots[slot] - 1;
            }
        }
        System.arraycopy(key, 0, records, size * stride, key.length);
        slots[slot] = ++size;
        return size - 1;
    }

    private NearStates finish(int head, @Nullable Arrivals arrivals, @Nullable NearStates[] sources) {
        long[] exact = lease.longs((long) size * stride);
        System.arraycopy(records, 0, exact, 0, exact.length);
        // The union of the records has every visited cell, and a count as long as the longest.
        long[] union = new long[stride];
        for (int at = 0; at < exact.length; at += stride) {
            for (int word = 0; word < stride; word++) {
                union[word] |= exact[at + word];
            }
        }
        int top = stride - 1;
        while (union[top] == 0) {
            top--;
        }
        int bits = (top - key.length) * Limbs.BITS + Long.SIZE - Long.numberOfLeadingZeros(union[top]);
        return new NearStates(
                head, exact, stride - key.length, Arrays.copyOf(union, key.length), bits, arrivals, sources);
    }

    void release() {
        lease.release(records);
        lease.release(slots);
    }
}
