package dev.tempter.internal.sweep.narrow;

import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.sweep.EvenCells;
import dev.tempter.internal.work.Meter;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The sweep on a board with a side of at most eight, as every word board has. A state's value is one word, with a bit
 * for each count of even cells that reaches it. Owned by one thread, and allocates nothing once its arrays have grown.
 */
public final class NarrowSweep {
    private static final ThreadLocal<NarrowSweep> OF_THREAD = ThreadLocal.withInitial(NarrowSweep::new);

    private final PlugTable table = new PlugTable();
    private final CellOrder order = new CellOrder();

    /** The layer being built: values by state number, and the numbers touched so far. */
    private final long[] pending = new long[PlugTable.MAX_STATES];

    private final int[] touched = new int[PlugTable.MAX_STATES + 1];

    /** The finished layers, end to end. Only a sweep for a walk keeps more than the last. */
    private int[] states = new int[PlugTable.MAX_STATES + 1];

    private long[] values = new long[states.length];
    private final int[] layerStart = new int[Long.SIZE + 2];

    // The window, in even cells.
    private int leastEven;
    private int mostEven;

    private NarrowSweep() {}

    public static NarrowSweep ofThisThread() {
        return OF_THREAD.get();
    }

    /**
     * The lengths from {@code least} to {@code most} that have a walk, as bits; meaningless if the meter stopped.
     *
     * @param walk if given, receives a walk of the greatest of them
     */
    public long lengths(
            Grid grid, long free, long start, long door, int least, int most, Meter meter, @Nullable Walk walk) {
        order.plan(grid, free, start, door);
        setWindow(least, most);
        long found = sweep(meter, walk != null);
        long lengths = 0;
        for (long rest = found; rest != 0; rest &= rest - 1) {
            lengths |= 1L << length(Long.numberOfTrailingZeros(rest));
        }
        if (walk != null && found != 0) {
            traceBack(grid, start, leastEven + Long.SIZE - 1 - Long.numberOfLeadingZeros(found), walk);
        }
        return lengths;
    }

    /** Whether a maze is narrow enough, and a window so near its top that the counts in play fit a word. */
    public static boolean suits(int rows, int columns, int openCells, int least) {
        // Either colour may be the even one, and the walk leaves out no more of it than of all cells.
        return Math.min(rows, columns) <= CellOrder.MAX_LINE && openCells - least < Long.SIZE - 2;
    }

    /** The lengths in a window that have a walk, for a maze that {@link #suits}; meaningless if the meter stopped. */
    public Lengths lengths(Maze maze, int least, int most, Meter meter) {
        order.plan(maze.rows(), maze.columns(), maze.words(), maze.start(), maze.door());
        setWindow(least, most);
        BitSet lengths = new BitSet();
        for (long rest = sweep(meter, false); rest != 0; rest &= rest - 1) {
            lengths.set(length(Long.numberOfTrailingZeros(rest)));
        }
        return new Lengths(lengths);
    }

    private void setWindow(int least, int most) {
        leastEven = EvenCells.fewest(least, order.oddSurplus());
        mostEven = EvenCells.most(most, order.oddSurplus());
    }

    private int length(int finalBit) {
        return EvenCells.steps(leastEven + finalBit, order.oddSurplus());
    }

    /** The count that bit 0 of a value stands for before a step: with any fewer, the even cells ahead could not make up the length. */
    private int base(int step) {
        return Math.max(0, leastEven - order.evenFrom(step));
    }

    /** Returns the value of the complete walk. */
    private long sweep(Meter meter, boolean keepLayers) {
        states[0] = PlugTable.EMPTY;
        values[0] = 1;
        int from = 0;
        int to = base(0) == 0 && order.oddBefore(0, leastEven) <= 0 ? 1 : 0;
        for (int step = 0; step < order.size(); step++) {
            if (from == to || meter.spend(to - from)) {
                return 0;
            }
            for (int lines = order.linesBefore(step); lines > 0; lines--) {
                startNextLine(from, to);
            }
            if (keepLayers) {
                layerStart[step] = from;
                layerStart[step + 1] = to;
            }
            int count = extend(order.at(step), from, to);
            from = keepLayers ? to : 0;
            makeRoom(from + count + 1);
            to = collect(step, count, from);
        }
        for (int i = from; i < to; i++) {
            if (states[i] == PlugTable.DONE) {
                return values[i];
            }
        }
        return 0;
    }

    private void startNextLine(int from, int to) {
        for (int i = from; i < to; i++) {
            states[i] = table.nextRow(states[i]);
        }
    }

    /** Adds both moves of each state to the pending layer; returns how many states that touched. */
    private int extend(CellOrder.Step step, int from, int to) {
        long[] moves = table.movesAt(step);
        int barred = step.barred;
        int gain = step.even;
        int count = 0;
        for (int i = from; i < to; i++) {
            long both = moves[states[i]];
            if (both == 0) {
                both = table.workOut(states[i], step);
            }
            count = add((int) both, values[i], barred, gain, count);
            count = add((int) (both >>> 32), values[i], barred, gain, count);
        }
        return count;
    }

    /** Branch-free, since whether a move is barred, or its state new, is a coin toss. */
    private int add(int move, long value, int barred, int gain, int count) {
        long allowed = ((move & barred) - 1L) >> 63;
        long added = value << (move >>> PlugTable.USES_CELL_SHIFT & gain) & allowed;
        int state = move & PlugTable.NUMBER;
        long before = pending[state];
        pending[state] = before | added;
        touched[count] = state;
        return count + (int) (((before - 1) & ~before & allowed) >>> 63);
    }

    /**
     * Moves the pending layer into the list, less whatever the cells ahead can no longer bring up to length.
     *
     * <p>Inner edges join an even cell to an odd one, so a state's loose ends tell how far one colour is ahead.
     */
    private int collect(int step, int count, int from) {
        int base = base(step);
        int rise = base(step + 1) - base;
        // Twice the least bit that has enough odd cells, for a state with no loose ends.
        int twiceLeastBit = 2 * (order.oddBefore(step + 1, leastEven) - base) + order.at(step).endsLead;
        long notTooMany = -1L >>> Math.max(0, Long.SIZE - 1 - (mostEven - base));
        int evenSlots = order.at(step).evenSlots();
        int[] occupied = table.occupied();
        int to = from;
        for (int i = 0; i < count; i++) {
            int state = touched[i];
            int slots = occupied[state];
            int leastBit = (2 * Integer.bitCount(slots & evenSlots) - Integer.bitCount(slots) + twiceLeastBit) >> 1;
            long value = (pending[state] & notTooMany & -1L << Math.max(0, leastBit)) >>> rise;
            pending[state] = 0;
            states[to] = state;
            values[to] = value;
            to += (int) ((value | -value) >>> 63);
        }
        return to;
    }

    /** Finds, from the last layer back, a state and a move that lead to the one in hand. */
    private void traceBack(Grid grid, long start, int evenCells, Walk walk) {
        long across = 0;
        long along = 0;
        int state = PlugTable.DONE;
        int evenLeft = evenCells;
        for (int step = order.size() - 1; step >= 0; step--) {
            long found = findMove(step, state, evenLeft - base(step));
            int move = (int) found;
            state = states[(int) (found >>> 32)];
            evenLeft -= move >>> PlugTable.USES_CELL_SHIFT & order.at(step).even;
            for (int direction = PlugTable.GOES_DOWN; direction <= PlugTable.GOES_RIGHT; direction <<= 1) {
                if ((move & direction) != 0) {
                    long pair = 1L << order.at(step).cell | 1L << order.beyond(step, direction);
                    across |= pair & grid.left(pair);
                    along |= pair & grid.up(pair);
                }
            }
        }
        walk.trace(grid, start, across, along);
    }

    /** Returns the position of the earlier state in the high half, and its move in the low half. */
    private long findMove(int step, int target, int bit) {
        long[] moves = table.movesAt(order.at(step));
        int lines = order.linesBefore(step + 1);
        for (int i = layerStart[step]; i < layerStart[step + 1]; i++) {
            for (long both = moves[states[i]]; both != 0; both >>>= 32) {
                int move = (int) both;
                long value = values[i] << (move >>> PlugTable.USES_CELL_SHIFT & order.at(step).even);
                if ((move & order.at(step).barred) == 0
                        && (value >>> bit & 1) != 0
                        && linesLater(move & PlugTable.NUMBER, lines) == target) {
                    return (long) i << 32 | move;
                }
            }
        }
        throw new IllegalStateException("a sweep state has no predecessor");
    }

    private int linesLater(int state, int lines) {
        int later = state;
        for (int line = 0; line < lines; line++) {
            later = table.nextRow(later);
        }
        return later;
    }

    private void makeRoom(int size) {
        if (size > states.length) {
            states = Arrays.copyOf(states, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
        }
    }
}
