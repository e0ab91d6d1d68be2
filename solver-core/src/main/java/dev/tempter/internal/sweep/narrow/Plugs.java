package dev.tempter.internal.sweep.narrow;

/**
 * The frontier of a narrow sweep: nine slots of two bits. Strands in a plane cannot cross, so their ends pair up like
 * brackets. Before the cell in column c, slot c is the edge into it from the left and slot c + 1 the edge from above;
 * afterwards they are its edges down and to the right.
 *
 * <pre>
 *           3   4
 *         +-|---|-      before column 2
 *   0   1 2 c
 *  -|---|-+
 * </pre>
 */
final class Plugs {
    static final int SLOTS = 9;
    static final int EMPTY = 0;
    static final int OPEN = 1;
    static final int CLOSE = 2;

    /** The strand's other end is the start or the door. */
    static final int END = 3;

    /** The state in which the walk is complete. */
    static final int DONE = 1 << 2 * SLOTS;

    static final int IMPOSSIBLE = -1;

    private Plugs() {}

    static int get(int state, int slot) {
        return state >>> 2 * slot & 3;
    }

    /** The slots in use, as the low bit of each. */
    static int occupied(int state) {
        return (state | state >>> 1) & 0x15555;
    }

    /** The same frontier, seen from the start of the next row. */
    static int nextRow(int state) {
        return state == DONE ? DONE : state << 2;
    }

    /** Whether the first of a state's two successors leaves the cell out; all others use it. */
    static boolean skips(int state, int column, boolean terminal) {
        return !terminal && (state >>> 2 * column & 15) == 0;
    }

    /** The first or second successor of a state at an open cell, or {@link #IMPOSSIBLE}. */
    static int successor(int state, int column, boolean terminal, int choice) {
        int left = get(state, column);
        int up = get(state, column + 1);
        int rest = state & ~(15 << 2 * column);
        if (left != EMPTY && up != EMPTY) {
            return terminal || choice == 1 ? IMPOSSIBLE : join(state, column, rest);
        }
        int strand = left | up;
        if (strand == EMPTY && !terminal) {
            if (choice == 0) {
                return state;
            }
            return state == DONE ? IMPOSSIBLE : with(with(rest, column, OPEN), column + 1, CLOSE);
        }
        if (strand == EMPTY || !terminal) {
            return with(rest, column + choice, terminal ? END : strand);
        }
        if (choice == 1) {
            return IMPOSSIBLE;
        }
        return strand == END ? finish(rest) : with(rest, partner(state, left != EMPTY ? column : column + 1), END);
    }

    /** Two strands meet in the cell, and their far ends become partners. */
    private static int join(int state, int column, int rest) {
        int left = get(state, column);
        int up = get(state, column + 1);
        if (left == END && up == END) {
            return finish(rest);
        }
        if (left == OPEN && up == CLOSE) {
            return IMPOSSIBLE; // a loop
        }
        if (left == CLOSE && up == OPEN) {
            return rest;
        }
        boolean relabelUp = left == END || (left == OPEN && up == OPEN);
        return relabelUp ? with(rest, partner(state, column + 1), left) : with(rest, partner(state, column), up);
    }

    private static int finish(int rest) {
        return rest == 0 ? DONE : IMPOSSIBLE;
    }

    private static int with(int state, int slot, int plug) {
        return (state & ~(3 << 2 * slot)) | plug << 2 * slot;
    }

    private static int partner(int state, int slot) {
        int own = get(state, slot);
        int direction = own == OPEN ? 1 : -1;
        int at = slot;
        for (int depth = 1; depth > 0; ) {
            at += direction;
            int plug = get(state, at);
            if (plug == OPEN || plug == CLOSE) {
                depth += plug == own ? 1 : -1;
            }
        }
        return at;
    }
}
