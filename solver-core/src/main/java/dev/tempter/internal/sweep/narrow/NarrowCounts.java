package dev.tempter.internal.sweep.narrow;

import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.work.Meter;
import java.util.Arrays;

/**
 * {@link NarrowSweep} with numbers of ways, for word boards. An entry is a state with one count of even cells, so the loops
 * need not branch on how many counts a state has. No word board has 2<sup>63</sup> partial walks, so no number overflows.
 * Owned by one thread, and allocates nothing once its arrays have grown.
 */
public final class NarrowCounts {
    /** An entry has its count of even cells below its state number, and is its own place in the pending layer. */
    private static final int EVEN_BITS = 6;

    private static final int EVEN = (1 << EVEN_BITS) - 1;

    private static final ThreadLocal<NarrowCounts> OF_THREAD = ThreadLocal.withInitial(NarrowCounts::new);

    private final PlugTable table = new PlugTable();
    private final CellOrder order = new CellOrder();
    private final long[] word = new long[1];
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

    /** The lengths from {@code least} to {@code most} that have a walk, as bits; meaningless if the meter stopped. */
    public long lengths(Grid grid, long free, long start, long door, int least, int most, Meter meter) {
        word[0] = free | start | door;
        int rows = grid.row(Long.SIZE - 1 - Long.numberOfLeadingZeros(word[0])) + 1;
        order.plan(rows, grid.width(), word, Grid.index(start), Grid.index(door));
        int size = sweep((least + 2 - order.oddSurplus()) >> 1, (most + 1 - order.oddSurplus()) >> 1, meter);
        long lengths = 0;
        for (int i = 0; i < size; i++) {
            if (entries[i] >>> EVEN_BITS == PlugTable.DONE) {
                int length = 2 * (entries[i] & EVEN) + order.oddSurplus() - 1;
                byLength[length] = ways[i];
                lengths |= 1L << length;
            }
        }
        return lengths;
    }

    /** The number of walks of one of the latest lengths. */
    public long count(int length) {
        return byLength[length];
    }

    /** Returns the size of the last layer. */
    private int sweep(int leastEven, int mostEven, Meter meter) {
        int evenAhead = order.evenCells();
        int oddAhead = order.size() - evenAhead;
        int endsLead = 0;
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
            int count = extend(step, size);
            evenAhead -= order.even(step);
            oddAhead -= 1 - order.even(step);
            endsLead += order.isTerminal(step) ? 2 * order.even(step) - 1 : 0;
            int leastOdd = leastEven + order.oddSurplus() - oddAhead;
            size = collect(
                    step, count, endsLead, leastEven - evenAhead, mostEven, leastOdd, mostEven + order.oddSurplus());
        }
        return size;
    }

    private void startNextLine(int size) {
        for (int i = 0; i < size; i++) {
            entries[i] = table.nextRow(entries[i] >>> EVEN_BITS) << EVEN_BITS | (entries[i] & EVEN);
        }
    }

    /** Adds both moves of each entry to the pending layer; returns how many entries that touched. */
    private int extend(int step, int size) {
        if (touched.length <= 2 * size) {
            touched = new int[4 * size];
            entries = Arrays.copyOf(entries, touched.length);
            ways = Arrays.copyOf(ways, touched.length);
        }
        int column = order.column(step);
        boolean terminal = order.isTerminal(step);
        long[] moves = table.movesAt(column, terminal);
        for (int i = 0; i < size; i++) {
            if (moves[entries[i] >>> EVEN_BITS] == 0) {
                table.workOut(entries[i] >>> EVEN_BITS, column, terminal);
            }
        }
        if (pending.length < table.size() << EVEN_BITS) {
            pending = new long[Math.min(PlugTable.MAX_STATES, 2 * table.size()) << EVEN_BITS];
        }
        return addMoves(moves, order.barred(step), order.even(step), size);
    }

    private int addMoves(long[] moves, int barred, int gain, int size) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            long both = moves[entries[i] >>> EVEN_BITS];
            count = add((int) both, entries[i] & EVEN, ways[i], barred, gain, count);
            count = add((int) (both >>> 32), entries[i] & EVEN, ways[i], barred, gain, count);
        }
        return count;
    }

    /** Branch-free, since whether a move is barred, or its entry new, is a coin toss. */
    private int add(int move, int even, long more, int barred, int gain, int count) {
        long allowed = ((move & barred) - 1L) >> 63;
        int entry = ((move & PlugTable.NUMBER) << EVEN_BITS) + even + (move >>> PlugTable.USES_CELL_SHIFT & gain);
        long before = pending[entry];
        pending[entry] = before + (more & allowed);
        touched[count] = entry;
        return count + (int) (((before - 1) & allowed) >>> 63);
    }

    /** Moves the pending layer into the list, less the entries with too few or too many cells of either colour. */
    private int collect(int step, int count, int endsLead, int leastEven, int mostEven, int leastOdd, int mostOdd) {
        int evenSlots = order.evenSlots(step);
        int[] occupied = table.occupied();
        int size = 0;
        for (int i = 0; i < count; i++) {
            int entry = touched[i];
            int slots = occupied[entry >>> EVEN_BITS];
            int ends = Integer.bitCount(slots);
            int evenEnds = Integer.bitCount(slots & evenSlots);
            int even = entry & EVEN;
            // Inner edges join an even cell to an odd one, so the loose ends tell how far one colour is ahead.
            int odd = even - ((2 * evenEnds - ends + endsLead) >> 1);
            entries[size] = entry;
            ways[size] = pending[entry];
            pending[entry] = 0;
            // Each loose end needs one more cell of the other colour, though two may meet in the next.
            int evenRoom = mostEven - even - Math.max(0, ends - evenEnds - 1);
            int oddRoom = mostOdd - odd - Math.max(0, evenEnds - 1);
            size += ~((even - leastEven) | evenRoom | (odd - leastOdd) | oddRoom) >>> 31;
        }
        return size;
    }
}
