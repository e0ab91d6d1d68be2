package dev.tempter.internal.sweep.wide;

import dev.tempter.internal.work.MemoryLease;
import java.util.Arrays;

/** Some states of a wide sweep, as records laid end to end: the two words of a {@link Frontier}, then its values. */
final class Layer {
    static final int KEY_WORDS = 2;

    private final MemoryLease lease;
    private final int stride;
    private long[] records;
    private int end;

    Layer(MemoryLease lease, int stride, int capacity) {
        this.lease = lease;
        this.stride = stride;
        records = lease.longs((long) capacity * stride);
    }

    long[] records() {
        return records;
    }

    /** The offset after the last record. */
    int end() {
        return end;
    }

    int size() {
        return end / stride;
    }

    void clear() {
        Arrays.fill(records, 0, end, 0);
        end = 0;
    }

    /** Adds a state whose values are all 0; returns its offset. */
    int append(long low, long high) {
        reserve(stride);
        records[end] = low;
        records[end + 1] = high;
        end += stride;
        return end - stride;
    }

    /** Adds the state before the first step, which has one way: to use nothing. */
    void appendEmptyWalk() {
        int at = append(0, 0);
        records[at + KEY_WORDS] = 1;
    }

    /** After the last step no edge crosses the frontier, so these are the values of the complete walk: all 0 if there is none. */
    long[] firstRow() {
        return Arrays.copyOfRange(records, KEY_WORDS, stride);
    }

    void append(Layer other, int from, int to) {
        reserve(to - from);
        System.arraycopy(other.records, from, records, end, to - from);
        end += to - from;
    }

    /** A copy with no room to spare. */
    Layer copy() {
        Layer copy = new Layer(lease, stride, size());
        copy.append(this, 0, end);
        return copy;
    }

    /**
     * A copy with its records in the order of their groups.
     *
     * @param starts receives the offset of each group, and then the end
     */
    Layer grouped(Segment segment, int[] starts) {
        for (int at = 0; at < end; at += stride) {
            starts[segment.groupOf(records[at], records[at + 1]) + 1] += stride;
        }
        for (int group = 1; group < starts.length; group++) {
            starts[group] += starts[group - 1];
        }
        int[] next = starts.clone();
        Layer sorted = new Layer(lease, stride, size());
        for (int at = 0; at < end; at += stride) {
            int group = segment.groupOf(records[at], records[at + 1]);
            System.arraycopy(records, at, sorted.records, next[group], stride);
            next[group] += stride;
        }
        sorted.end = end;
        return sorted;
    }

    void release() {
        lease.release(records);
        records = new long[0];
        end = 0;
    }

    private void reserve(int words) {
        if (words > records.length - end) {
            long[] larger = lease.longs(Math.max(2L * records.length, (long) end + words));
            System.arraycopy(records, 0, larger, 0, end);
            lease.release(records);
            records = larger;
        }
    }
}
