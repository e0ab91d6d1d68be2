package dev.tempter.internal.sweep.wide;

import dev.tempter.internal.sweep.Limbs;
import dev.tempter.internal.work.MemoryLease;

/** The counts of one layer, to keep: without the keys, the zeros at the ends of each row, or limbs that are 0 throughout. */
final class PackedCounts {
    private final int limbs;

    /** By state: the even cells that its first count stands for, and where that begins. */
    private final int[] least;

    private final int[] starts;
    private final long[] words;

    /** The first element of the layer's rows stands for so many even cells. */
    PackedCounts(Layer layer, StateValues.Counts values, int evenCells, MemoryLease lease) {
        long[] records = layer.records();
        int stride = Layer.KEY_WORDS + values.words();
        least = lease.ints(layer.size());
        starts = lease.ints(layer.size() + 1L);
        int needed = 1;
        for (int state = 0, row = Layer.KEY_WORDS; state < least.length; state++, row += stride) {
            int first = values.elements();
            int last = 0;
            for (int element = 0, at = row; element < values.elements(); element++) {
                for (int limb = 0; limb < values.limbs(); limb++, at++) {
                    if (records[at] != 0) {
                        first = Math.min(first, element);
                        last = element;
                        needed = Math.max(needed, limb + 1);
                    }
                }
            }
            least[state] = evenCells + first;
            starts[state + 1] = starts[state] + last + 1 - first;
        }
        limbs = needed;
        words = lease.longs((long) starts[least.length] * limbs);
        for (int state = 0, row = Layer.KEY_WORDS; state < least.length; state++, row += stride) {
            for (int count = starts[state], element = least[state] - evenCells;
                    count < starts[state + 1];
                    count++, element++) {
                System.arraycopy(records, row + element * values.limbs(), words, count * limbs, limbs);
            }
        }
    }

    /** Whether a rank is below a state's count for so many even cells. If it is not, the count is taken off it. */
    boolean claims(int state, int evenCells, long[] rank) {
        int count = starts[state] + evenCells - least[state];
        return count >= starts[state] && count < starts[state + 1] && Limbs.claims(words, count * limbs, limbs, rank);
    }
}
