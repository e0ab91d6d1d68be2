package dev.tempter.internal.sweep.narrow;

import org.agrona.collections.Int2IntHashMap;

/**
 * Numbers the {@link Plugs} states as they turn up and remembers their successors, so that a narrow sweep's inner loop is
 * a table look-up with no branch on the state. Owned by one thread.
 *
 * <p>A move is 16 bits of state number under flags for what it needs and does.
 */
final class PlugTable {
    /** Nine slots hold 8,314 bracket sequences with up to two ends; then there is the finished walk. */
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

    private final Int2IntHashMap numbers = new Int2IntHashMap(-1);
    private final int[] states = new int[MAX_STATES];
    private final int[] occupied = new int[MAX_STATES];
    private final int[] nextRow = new int[MAX_STATES];
    private final long[][] movesByCell = new long[2 * (Plugs.SLOTS - 1)][0];

    PlugTable() {
        number(0);
        number(Plugs.DONE);
    }

    /** Both moves of each state at such a cell, by state number; 0 where {@link #workOut} is still needed. */
    long[] movesAt(int column, boolean terminal) {
        int kind = 2 * column + (terminal ? 1 : 0);
        if (movesByCell[kind].length == 0) {
            movesByCell[kind] = new long[MAX_STATES];
        }
        return movesByCell[kind];
    }

    long workOut(int number, int column, boolean terminal) {
        long both = move(states[number], column, terminal, 0) | (long) move(states[number], column, terminal, 1) << 32;
        movesAt(column, terminal)[number] = both;
        return both;
    }

    /** {@link Plugs#occupied} by state number. */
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
            nextRow[number] = KNOWN | number(Plugs.nextRow(states[number]));
        }
        return nextRow[number] & NUMBER;
    }

    private int move(int state, int column, boolean terminal, int choice) {
        int next = Plugs.successor(state, column, terminal, choice);
        if (next == Plugs.IMPOSSIBLE) {
            return KNOWN | NEVER;
        }
        boolean skips = choice == 0 && Plugs.skips(state, column, terminal);
        return KNOWN
                | number(next)
                | (skips ? 0 : 1 << USES_CELL_SHIFT)
                | (Plugs.get(next, column) != Plugs.EMPTY ? GOES_DOWN : 0)
                | (Plugs.get(next, column + 1) != Plugs.EMPTY ? GOES_RIGHT : 0);
    }

    private int number(int state) {
        int number = numbers.get(state);
        if (number < 0) {
            number = numbers.size();
            numbers.put(state, number);
            states[number] = state;
            occupied[number] = Plugs.occupied(state);
        }
        return number;
    }
}
