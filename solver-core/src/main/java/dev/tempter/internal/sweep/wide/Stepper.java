package dev.tempter.internal.sweep.wide;

import dev.tempter.internal.sweep.Arrivals;
import dev.tempter.internal.sweep.Frontier;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Takes one group of states through the steps of a wide sweep. Used by one thread at a time. */
final class Stepper {
    /** One step can be long, when rows are, so it looks at the limits after so many words. */
    private static final int POLL_WORDS = 1 << 16;

    private final StateValues values;
    private final MemoryLease lease;
    private final int stride;
    private final Frontier frontier = new Frontier();
    private Layer current;
    private Layer next;

    /** Open addressing over the next layer: one more than a record's offset, or 0. */
    private int[] index = new int[0];

    private int indexBits;

    Stepper(StateValues values, MemoryLease lease) {
        this.values = values;
        this.lease = lease;
        stride = Layer.KEY_WORDS + values.words();
        current = new Layer(lease, stride, 1);
        next = new Layer(lease, stride, 1);
    }

    Layer current() {
        return current;
    }

    void release() {
        current.release();
        next.release();
        lease.release(index);
    }

    /** If the meter stops, the step is left unfinished. Its moves go to {@code arrivals}, if that is given. */
    void take(VertexPlan step, @Nullable Arrivals arrivals, Meter meter) {
        resetIndex((long) current.size() * step.mostSuccessors());
        next.clear();
        for (int at = 0; at < current.end(); at += stride) {
            if (at % POLL_WORDS + stride > POLL_WORDS && meter.poll()) {
                break;
            }
            extend(at, step, arrivals);
        }
        Layer taken = current;
        current = next;
        next = taken;
    }

    private void extend(int at, VertexPlan step, @Nullable Arrivals arrivals) {
        long[] records = current.records();
        int row = at + Layer.KEY_WORDS;
        for (int successor = step.expand(records[at], records[at + 1], frontier) - 1; successor >= 0; successor--) {
            long low = frontier.low(successor);
            long high = frontier.high(successor);
            int base = step.leastBefore + step.gain(frontier.choice(successor));
            int from = Math.max(0, step.leastFor(Frontier.occupied(low, high)) - base);
            int to = Math.min(step.mostBefore - step.leastBefore, step.most - base);
            if (from <= to && values.any(records, row, from, to)) {
                int target = find(low, high);
                values.add(records, row, from, to, next.records(), target + Layer.KEY_WORDS, base - step.least);
                if (arrivals != null) {
                    arrivals.add(at / stride, frontier.choice(successor), target / stride);
                }
            }
        }
    }

    /**
     * A position on the way back through a sweep.
     *
     * @param choice what was chosen at the step that follows
     */
    record Trace(long low, long high, int evenCells, int choice) {}

    /** Finds the state in the layer before a step that leads to the given one. */
    Trace predecessor(Layer layer, VertexPlan step, Trace later) {
        long[] records = layer.records();
        for (int at = 0; at < layer.end(); at += stride) {
            for (int successor = step.expand(records[at], records[at + 1], frontier) - 1; successor >= 0; successor--) {
                int evenCells = later.evenCells() - step.gain(frontier.choice(successor));
                int element = evenCells - step.leastBefore;
                if (frontier.low(successor) == later.low()
                        && frontier.high(successor) == later.high()
                        && element >= 0
                        && evenCells <= step.mostBefore
                        && values.any(records, at + Layer.KEY_WORDS, element, element)) {
                    return new Trace(records[at], records[at + 1], evenCells, frontier.choice(successor));
                }
            }
        }
        throw new IllegalStateException("a sweep state has no predecessor");
    }

    private void resetIndex(long mostStates) {
        indexBits = Long.SIZE + 1 - Long.numberOfLeadingZeros(mostStates);
        if (index.length < 1L << indexBits) {
            lease.release(index);
            index = lease.ints(1L << indexBits);
        } else {
            Arrays.fill(index, 0, 1 << indexBits, 0);
        }
    }

    /** The offset of a state in the next layer, where it is added if new. */
    private int find(long low, long high) {
        long[] records = next.records();
        long mixed = (low + high * 0xD6E8FEB86659FD93L) * 0x9E3779B97F4A7C15L;
        int mask = (1 << indexBits) - 1;
        for (int slot = (int) (mixed >>> -indexBits); ; slot = (slot + 1) & mask) {
            int at = index[slot] - 1;
            if (at < 0) {
                at = next.append(low, high);
                index[slot] = at + 1;
                return at;
            }
            if (records[at] == low && records[at + 1] == high) {
                return at;
            }
        }
    }
}
