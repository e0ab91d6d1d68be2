package dev.tempter.internal.sweep;

import dev.tempter.internal.board.Grid;
import dev.tempter.internal.board.Walk;
import dev.tempter.internal.work.Meter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The sweep on a word board. A state's value has bit k set if the state can be reached with k even cells. Owned by one
 * thread, and allocates nothing once its arrays have grown.
 */
public final class WordSweep {
    private static final ThreadLocal<WordSweep> OF_THREAD = ThreadLocal.withInitial(WordSweep::new);

    private final PlugTable table = new PlugTable();
    private final Route route = new Route();

    /** The layer being built: values by state number, and the numbers touched so far. */
    private final long[] pending = new long[PlugTable.MAX_STATES];

    private final int[] touched = new int[PlugTable.MAX_STATES + 1];

    /** The finished layers, end to end. Only a sweep for a walk keeps more than the last. */
    private int[] states = new int[PlugTable.MAX_STATES + 1];

    private long[] values = new long[states.length];
    private final int[] layerStart = new int[Long.SIZE + 2];

    private Grid grid = Grid.of(1);
    private long ends;

    /** A walk with k even cells has k + oddSurplus odd ones. */
    private int oddSurplus;

    private WordSweep() {}

    public static WordSweep ofThisThread() {
        return OF_THREAD.get();
    }

    /**
     * The lengths from {@code least} to {@code most} that have a walk, as bits; meaningless if the meter stopped.
     *
     * @param walk if given, receives a walk of the greatest of them
     */
    public long lengths(
            Grid grid, long free, long start, long door, int least, int most, Meter meter, @Nullable Walk walk) {
        this.grid = grid;
        ends = start | door;
        route.plan(grid, free | ends, Grid.index(start), Grid.index(door));
        oddSurplus = 1 - Long.bitCount(ends & route.even());
        int leastEven = (least + 2 - oddSurplus) >> 1;
        int mostEven = (most + 1 - oddSurplus) >> 1;

        long evenCounts = sweep(free | ends, leastEven, (2L << mostEven) - 1, meter, walk != null);
        long lengths = 0;
        int evenCells = 0;
        for (long rest = evenCounts; rest != 0; rest &= rest - 1) {
            evenCells = Long.numberOfTrailingZeros(rest);
            lengths |= 1L << (2 * evenCells + oddSurplus - 1);
        }
        if (walk != null && lengths != 0) {
            traceBack(start, evenCells, walk);
        }
        return lengths;
    }

    private long sweep(long open, int leastEven, long notTooMany, Meter meter, boolean keepLayers) {
        states[0] = PlugTable.EMPTY;
        values[0] = 1;
        int from = 0;
        int to = 1;
        long ahead = open;
        for (int step = 0; step < route.size(); step++) {
            if (from == to || meter.spend(to - from)) {
                return 0;
            }
            for (int lines = route.linesBefore(step); lines > 0; lines--) {
                startNextLine(from, to);
            }
            layerStart[step] = from;
            layerStart[step + 1] = to;
            int count = extend(step, from, to);
            ahead ^= 1L << route.cell(step);
            from = keepLayers ? to : 0;
            makeRoom(from + count + 1);
            to = collect(step, count, from, ahead, leastEven, notTooMany);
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
    private int extend(int step, int from, int to) {
        int column = route.column(step);
        boolean terminal = isTerminal(step);
        long[] moves = table.movesAt(column, terminal);
        int barred = route.barred(step);
        int gain = gain(step);
        int count = 0;
        for (int i = from; i < to; i++) {
            long both = moves[states[i]];
            if (both == 0) {
                both = table.workOut(states[i], column, terminal);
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
        return count + (int) (((before - 1) & allowed) >>> 63);
    }

    /** Moves the pending layer into the list, less whatever the cells ahead can no longer bring up to length. */
    private int collect(int step, int count, int from, long ahead, int leastEven, long notTooMany) {
        long even = route.even();
        int evenNeeded = Math.max(0, leastEven - Long.bitCount(ahead & even));
        int oddNeeded = leastEven + oddSurplus - Long.bitCount(ahead & ~even);
        // Inner edges join an even cell to an odd one, so the loose ends tell how far one colour is ahead.
        long endsBehind = ends & ~ahead;
        int endsLead = 2 * Long.bitCount(endsBehind & even) - Long.bitCount(endsBehind);
        int evenSlots = route.evenSlots(step);
        int[] occupied = table.occupied();
        int to = from;
        for (int i = 0; i < count; i++) {
            int state = touched[i];
            int slots = occupied[state];
            int evenLead = (2 * Integer.bitCount(slots & evenSlots) - Integer.bitCount(slots) + endsLead) >> 1;
            long value = pending[state] & notTooMany & -1L << Math.max(evenNeeded, oddNeeded + evenLead);
            pending[state] = 0;
            states[to] = state;
            values[to] = value;
            to += (int) (-value >>> 63);
        }
        return to;
    }

    /** Finds, from the last layer back, a state and a move that lead to the one in hand. */
    private void traceBack(long start, int evenCells, Walk walk) {
        long across = 0;
        long along = 0;
        int state = PlugTable.DONE;
        int evenLeft = evenCells;
        for (int step = route.size() - 1; step >= 0; step--) {
            long found = findMove(step, state, evenLeft);
            int move = (int) found;
            state = states[(int) (found >>> 32)];
            evenLeft -= move >>> PlugTable.USES_CELL_SHIFT & gain(step);
            for (int direction = PlugTable.GOES_DOWN; direction <= PlugTable.GOES_RIGHT; direction <<= 1) {
                if ((move & direction) != 0) {
                    long pair = 1L << route.cell(step) | 1L << route.beyond(step, direction);
                    across |= pair & grid.left(pair);
                    along |= pair & grid.up(pair);
                }
            }
        }
        walk.trace(grid, start, across, along);
    }

    /** Returns the position of the earlier state in the high half, and its move in the low half. */
    private long findMove(int step, int target, int evenCells) {
        long[] moves = table.movesAt(route.column(step), isTerminal(step));
        int lines = step + 1 < route.size() ? route.linesBefore(step + 1) : 0;
        for (int i = layerStart[step]; i < layerStart[step + 1]; i++) {
            for (long both = moves[states[i]]; both != 0; both >>>= 32) {
                int move = (int) both;
                long value = values[i] << (move >>> PlugTable.USES_CELL_SHIFT & gain(step));
                if ((move & route.barred(step)) == 0
                        && (value >>> evenCells & 1) != 0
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

    private boolean isTerminal(int step) {
        return (ends >>> route.cell(step) & 1) != 0;
    }

    private int gain(int step) {
        return (int) (route.even() >>> route.cell(step)) & 1;
    }

    private void makeRoom(int size) {
        if (size > states.length) {
            states = Arrays.copyOf(states, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
        }
    }
}
