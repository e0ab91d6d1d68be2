package dev.tempter.internal.sweep.dense;

import dev.tempter.internal.work.Meter;
import java.util.Arrays;

/**
 * Some consecutive cells of one line. States that differ in a column which none of them touches never meet meanwhile, so
 * each group of such states goes through all the cells alone: on its own thread, and in that core's cache.
 */
final class CellRun {
    /** A group is worth a task of its own if it has so many counts on average. */
    private static final int GROUP_COUNTS = 6 * 1024;

    /** A run of cells ends before the counts are this many times those that its groups were chosen for. */
    private static final int MAX_GROWTH = 4;

    /** At least so many columns are left out of the grouping, so that threads meet only every few cells. */
    private static final int FREE_COLUMNS = 5;

    private final Cell[] cells;

    /** The columns that tell the groups apart. */
    private final int lasting;

    /** Begins at a cell of a plan, and goes on for as long as enough columns last. */
    CellRun(DenseSweep plan, int from, int threads) {
        Cell[] all = plan.cells;
        Cell first = all[from];
        long groups = (long) (plan.counts(first) / GROUP_COUNTS);
        double mostCounts = MAX_GROWTH * (groups + 1.0) * GROUP_COUNTS;
        int columns = Integer.bitCount(first.others() | first.touched());
        // Half the columns make two runs a line, which is the least traffic with memory. Many threads need more groups.
        int useful = Math.min(columns - FREE_COLUMNS, Math.max(columns / 2, 2 * bitLength(threads)));
        int wanted = Math.max(0, Math.min(bitLength(groups), useful));
        int left = first.others() & ~first.touched();
        int to = from + 1;
        while (to < all.length
                && all[to].bit() > all[to - 1].bit()
                && plan.counts(all[to]) <= mostCounts
                && Integer.bitCount(left & ~all[to].touched()) >= wanted) {
            left &= ~all[to++].touched();
        }
        while (Integer.bitCount(left) > wanted) {
            left &= left - 1;
        }
        lasting = left;
        cells = Arrays.copyOfRange(all, from, to);
    }

    int size() {
        return cells.length;
    }

    int groups() {
        return 1 << Integer.bitCount(lasting);
    }

    /** Takes a group through the cells, given the tables by the terminals behind the frontier. */
    void take(int index, Table[] tables, long modulus, Meter meter) {
        int group = group(index);
        for (int at = 0; at < cells.length && !meter.isSpent(); at++) {
            Cell cell = cells[at];
            Table table = tables[cell.terminalsBehind()];
            long counts = 0;
            int free = cell.others() & ~cell.touched() & ~lasting;
            for (int mask = free; mask >= 0; mask = nextSubset(mask, free)) {
                if (cell.terminal()) {
                    table.enter(tables[cell.terminalsBehind() - 1], cell, group | mask, modulus);
                }
                counts += table.take(cell, group | mask, modulus);
            }
            meter.spend(counts);
        }
    }

    /** Those with many ends, which are largest, come first. Successive ones differ in high columns, and so lie far apart. */
    private int group(int index) {
        int group = 0;
        for (int rest = lasting, bits = ~index; rest != 0; rest ^= Integer.highestOneBit(rest), bits >>= 1) {
            group |= (bits & 1) * Integer.highestOneBit(rest);
        }
        return group;
    }

    private static int bitLength(long number) {
        return Long.SIZE - Long.numberOfLeadingZeros(number);
    }

    /** Counts down through the subsets of a set; -1 after the empty one. */
    private static int nextSubset(int subset, int set) {
        return subset == 0 ? -1 : (subset - 1) & set;
    }
}
