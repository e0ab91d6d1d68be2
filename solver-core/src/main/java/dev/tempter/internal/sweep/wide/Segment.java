package dev.tempter.internal.sweep.wide;

import dev.tempter.internal.sweep.Frontier;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import java.util.List;

/**
 * Some consecutive steps of a wide sweep, and the states before them in independent groups.
 *
 * <p>Whether an edge is in use cannot change until its far end is taken. So states that differ on edges which outlast
 * the segment never meet during it, and each group of them can go through all its steps alone: on its own thread, with no
 * lock, and in tables small enough for the cache.
 */
final class Segment {
    /** A group of about this many states stays in a core's own cache; picked on the 12x12 counts. */
    static final int GROUP_STATES = 2048;

    private static final int MAX_GROUP_BITS = 10;

    /** Few enough that retracing a segment, which keeps every layer of one group, takes little memory. */
    private static final int MAX_STEPS = 32;

    final int from;

    /** A segment of one group is ended early if its states become too many for one. */
    int to;

    private final long lasting;
    private final int groupBits;
    private final Layer[] parts;
    private final int[][] starts;

    /** Takes over the layers, which together hold the states before step {@code from}. */
    Segment(VertexPlan[] steps, int from, List<Layer> layers) {
        this.from = from;
        long states = 0;
        for (Layer layer : layers) {
            states += layer.size();
        }
        long slots = from == 0 ? 0 : steps[from - 1].live;
        // At least half the frontier stays free to change, or the segment would be too short to pay for the grouping.
        int wanted = Math.min(Long.SIZE - Long.numberOfLeadingZeros(states / GROUP_STATES), Long.bitCount(slots) / 2);
        for (to = from; to < Math.min(steps.length, from + MAX_STEPS); to++) {
            long left = slots & ~steps[to].closed;
            if (to > from && Long.bitCount(left) < wanted) {
                break;
            }
            slots = left;
        }
        lasting = slots;
        groupBits = wanted == 0 ? 0 : Math.min(MAX_GROUP_BITS, wanted + 1);
        parts = layers.toArray(new Layer[0]);
        starts = new int[parts.length][groups() + 1];
    }

    int groups() {
        return 1 << groupBits;
    }

    int groupOf(long low, long high) {
        long mixed = (Frontier.occupied(low, high) & lasting) * 0x9E3779B97F4A7C15L;
        return (int) ((mixed ^ mixed >>> 32) * 0xBF58476D1CE4E5B9L >>> 1 >>> (Long.SIZE - 1 - groupBits));
    }

    void sortIntoGroups(ParallelFor threads, Meter meter) {
        threads.forEach(parts.length, meter, (part, own) -> {
            if (!own.poll()) {
                Layer unsorted = parts[part];
                parts[part] = unsorted.grouped(this, starts[part]);
                unsorted.release();
            }
        });
    }

    /** Makes a layer the states of a group. */
    void gather(int group, Layer into) {
        into.clear();
        for (int part = 0; part < parts.length; part++) {
            into.append(parts[part], starts[part][group], starts[part][group + 1]);
        }
    }

    void release() {
        for (Layer part : parts) {
            part.release();
        }
    }
}
