package dev.tempter.internal.sweep.narrow;

import static dev.tempter.internal.sweep.narrow.CountedMoves.EVEN;
import static dev.tempter.internal.sweep.narrow.CountedMoves.EVEN_BITS;

import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.sweep.EvenCells;
import dev.tempter.internal.work.Meter;
import java.util.Arrays;

/**
 * {@link NarrowSweep} with numbers of ways, for word boards. An entry is a state with one count of even cells, so the loops
 * need not branch on how many counts a state has. No word board has 2<sup>63</sup> partial walks, so no number overflows.
 * Owned by one thread, and allocates nothing once its arrays have grown.
 */
public final class NarrowCounts {
    private static final ThreadLocal<NarrowCounts> OF_THREAD = ThreadLocal.withInitial(NarrowCounts::new);

    private final PlugTable table = new PlugTable();
    private final CountedMoves countedMoves = new CountedMoves(table);
    private final CellOrder order = new CellOrder();
    private final long[] byLength = new long[Long.SIZE];

    /** The layer being built: ways by entry, and the entries touched so far. */
    private long[] pending = {};

    private int[] touched = new int[Long.SIZE];

    // The finished layer.
    private int[] entries = new int[Long.SIZE];
    private long[] ways = new long[Long.SIZE];

    private NarrowCounts() {}

    public static NarrowCounts ofThisThread() {
        return OF_THREAD.get();
    }

    /** The numbers of walks by length, from {@code least} to {@code most}, valid until the next count; meaningless if the meter stopped. */
    public long[] count(Grid grid, long free, long start, long door, int least, int most, Meter meter) {
        order.plan(grid, free, start, door);
        int size = sweep(EvenCells.fewest(least, order.oddSurplus()), EvenCells.most(most, order.oddSurplus()), meter);
        Arrays.fill(byLength, 0);
        for (int i = 0; i < size; i++) {
            if (entries[i] >>> EVEN_BITS == PlugTable.DONE) {
                byLength[EvenCells.steps(entries[i] & EVEN, order.oddSurplus())] = ways[i];
            }
        }
        return byLength;
    }

    /** Returns the size of the last layer. */
    private int sweep(int leastEven, int mostEven, Meter meter) {
        entries[0] = PlugTable.EMPTY;
        ways[0] = 1;
        int size = 1;
        for (int step = 0; step < order.size() && size > 0; step++) {
            if (meter.spend(size)) {
                return 0;
            }
            for (int lines = order.linesBefore(step); lines > 0; lines--) {
                startNextLine(size);
            }
            int least = leastEven - order.evenFrom(step + 1);
            int leastOdd = order.oddBefore(step + 1, leastEven);
            int mostOdd = mostEven + order.oddSurplus();
            size = extend(step, size, CountedMoves.window(least, mostEven, leastOdd, mostOdd, order.at(step).endsLead));
            collect(size);
        }
        return size;
    }

    private void startNextLine(int size) {
        for (int i = 0; i < size; i++) {
            entries[i] = table.nextRow(entries[i] >>> EVEN_BITS) << EVEN_BITS | (entries[i] & EVEN);
        }
    }

    /** Adds both moves of each entry to the pending layer; returns how many entries that touched. */
    private int extend(int step, int size, long window) {
        if (touched.length <= 2 * size) {
            touched = new int[4 * size];
            entries = Arrays.copyOf(entries, touched.length);
            ways = Arrays.copyOf(ways, touched.length);
        }
        long[] moves = countedMoves.at(order.at(step));
        for (int i = 0; i < size; i++) {
            if (moves[2 * (entries[i] >>> EVEN_BITS)] == 0) {
                countedMoves.workOut(moves, entries[i] >>> EVEN_BITS, order.at(step));
            }
        }
        if (pending.length < table.size() << EVEN_BITS) {
            pending = new long[table.capacity() << EVEN_BITS];
        }
        return addMoves(moves, window, CountedMoves.useless(order.at(step).barred), size);
    }

    private int addMoves(long[] moves, long window, long useless, int size) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            int first = 2 * (entries[i] >>> EVEN_BITS);
            long terms = window + CountedMoves.PER_EVEN_CELL * (entries[i] & EVEN);
            long more = ways[i];
            count = add(moves[first] + terms, useless, more, count);
            count = add(moves[first + 1] + terms, useless, more, count);
        }
        return count;
    }

    /** Branch-free, since whether a move is of use, or its entry new, is a coin toss. */
    private int add(long move, long useless, long more, int count) {
        long allowed = ((move & useless) - 1) >> 63;
        int entry = (int) move & CountedMoves.ENTRY;
        long before = pending[entry];
        pending[entry] = before + (more & allowed);
        touched[count] = entry;
        return count + (int) (((before - 1) & allowed) >>> 63);
    }

    /** Moves the pending layer into the list. */
    private void collect(int size) {
        for (int i = 0; i < size; i++) {
            int entry = touched[i];
            entries[i] = entry;
            ways[i] = pending[entry];
            pending[entry] = 0;
        }
    }
}
