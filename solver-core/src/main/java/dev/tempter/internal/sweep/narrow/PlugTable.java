package dev.tempter.internal.sweep.narrow;

import dev.tempter.internal.sweep.Frontier;
import org.agrona.collections.Long2LongHashMap;

/**
 * Numbers the {@link Frontier} states as they turn up and remembers their successors, so that a narrow sweep's inner loop is
 * a table look-up with no branch on the state. Owned by one thread.
 *
 * <p>Before the cell in column c, slot c is the edge into it from the left and slot c + 1 the edge from above; afterwards they
 * are its edges down and to the right.
 *
 * <pre>
 *           3   4
 *         +-|---|-      before column 2
 *   0   1 2 c
 *  -|---|-+
 * </pre>
 *
 * <p>A move is 16 bits of state number under flags for what it needs and does.
 */
final class PlugTable {
    static final int SLOTS = 9;

    /** Strands in a plane pair up like brackets. Nine slots hold 8,314 such sequences with up to two ends; then there is the finished walk. */
    static final int MAX_STATES = 8315;

    static final int NUMBER = 0xFFFF;
    static final int USES_CELL_SHIFT = 16;
    static final int GOES_DOWN = 1 << 17;
    static final int GOES_RIGHT = 1 << 18;
    static final int NEVER = 1 << 19;

    static final int EMPTY = 0;
    static final int DONE = 1;

    /** Sets a move apart from the zeros of entries not yet worked out. */
    private static final int KNOWN = 1 << 20;

    private final Long2LongHashMap numbers = new Long2LongHashMap(-1);
    private final Frontier frontier = new Frontier();
    private final long[] states = new long[MAX_STATES];
    private final int[] occupied = new int[MAX_STATES];
    private final int[] nextRow = new int[MAX_STATES];
    private final long[][] movesByCell = new long[2 * (SLOTS - 1)][0];

    PlugTable() {
        number(0);
        number(Frontier.DONE);
    }

    /** Both moves of each state at such a cell, by state number; 0 where {@link #workOut} is still needed. */
    long[] movesAt(CellOrder.Step step) {
        int kind = 2 * step.column + (step.terminal ? 1 : 0);
        if (movesByCell[kind].length == 0) {
            movesByCell[kind] = new long[MAX_STATES];
        }
        return movesByCell[kind];
    }

    long workOut(int number, CellOrder.Step step) {
        int[] slots = {step.column, step.column + 1};
        int successors = frontier.expand(states[number], 0, step.terminal, slots, slots);
        long both = move(0, successors) | (long) move(1, successors) << 32;
        movesAt(step)[number] = both;
        return both;
    }

    /** By state number: two bits for each slot, of which the lower says whether it is in use. */
    int[] occupied() {
        return occupied;
    }

    /** How many states have turned up. */
    int size() {
        return numbers.size();
    }

    /** A size for arrays by state number, with room to grow. */
    int capacity() {
        return Math.min(MAX_STATES, 2 * size());
    }

    int nextRow(int number) {
        if (nextRow[number] == 0) {
            nextRow[number] = KNOWN | number(Frontier.shifted(states[number]));
        }
        return nextRow[number] & NUMBER;
    }

    private int move(int successor, int successors) {
        if (successor >= successors) {
            return KNOWN | NEVER;
        }
        int choice = frontier.choice(successor);
        return KNOWN
                | number(frontier.low(successor))
                | choice / Frontier.USES_VERTEX << USES_CELL_SHIFT
                | choice % Frontier.USES_VERTEX * GOES_DOWN;
    }

    private int number(long state) {
        int number = (int) numbers.get(state);
        if (number < 0) {
            number = numbers.size();
            numbers.put(state, number);
            states[number] = state;
            for (int slot = 0; slot < SLOTS; slot++) {
                occupied[number] |= Long.bitCount(Frontier.occupied(state, 0) & Frontier.bitOf(slot)) << 2 * slot;
            }
        }
        return number;
    }
}
