package dev.tempter.internal.sweep.narrow;

import java.util.Arrays;

/**
 * The moves of {@link PlugTable}, packed so that one addition gives a move's target and one mask tells whether it is of use.
 * From the lowest bits up, a word holds:
 *
 * <ul>
 *   <li>an <em>entry</em>: a count of even cells, below a state number;
 *   <li>the move's flags;
 *   <li>four <em>excesses</em>: by how much the walk has too few or too many cells of each colour. An excess is biased so
 *       that its top bit is set when it is positive.
 * </ul>
 *
 * Each excess is a sum of three terms: one of the move, one of the step, and a multiple of the count.
 */
final class CountedMoves {
    static final int EVEN_BITS = 6;
    static final int EVEN = (1 << EVEN_BITS) - 1;
    static final int ENTRY = (1 << 20) - 1;

    private static final int FLAGS_SHIFT = 3;
    private static final int FLAGS = PlugTable.GOES_DOWN | PlugTable.GOES_RIGHT | PlugTable.NEVER;
    private static final int EXCESS_SHIFT = 23;
    private static final int EXCESS_BITS = 10;
    private static final long EACH_EXCESS = excesses(1, 1, 1, 1);
    private static final long POSITIVE = EACH_EXCESS << EXCESS_BITS - 1;

    /** What one more even cell adds to a word, if the loose ends stay as they are. Odd cells count double throughout. */
    static final long PER_EVEN_CELL = 1 + excesses(-1, 1, -2, 2);

    private final PlugTable table;
    private final long[][] movesByCell = new long[4 * CellOrder.MAX_LINE][0];

    CountedMoves(PlugTable table) {
        this.table = table;
    }

    /** The bits that rule out a move, given the flags that a step bars. */
    static long useless(int barred) {
        return POSITIVE | (long) barred << FLAGS_SHIFT;
    }

    /**
     * A step's term, from the numbers of cells that a walk may have after it.
     *
     * @param endsLead how many more of the walk's ends so far are even than odd
     */
    static long window(int leastEven, int mostEven, int leastOdd, int mostOdd, int endsLead) {
        return excesses(leastEven, -mostEven, 2 * leastOdd + endsLead, -2 * mostOdd - endsLead);
    }

    /** The two moves of each state at a step, side by side; 0 where {@link #workOut} is still needed. */
    long[] at(CellOrder.Step step) {
        int kind = 4 * step.column + (step.terminal ? 2 : 0) + step.even;
        if (movesByCell[kind].length < 2 * table.size()) {
            movesByCell[kind] = Arrays.copyOf(movesByCell[kind], 2 * table.capacity());
        }
        return movesByCell[kind];
    }

    void workOut(long[] moves, int number, CellOrder.Step step) {
        long both = table.workOut(number, step);
        moves[2 * number] = pack((int) both, step);
        moves[2 * number + 1] = pack((int) (both >>> Integer.SIZE), step);
    }

    private long pack(int move, CellOrder.Step step) {
        int slots = table.occupied()[move & PlugTable.NUMBER];
        int evenEnds = Integer.bitCount(slots & step.evenSlots());
        int oddEnds = Integer.bitCount(slots) - evenEnds;
        // Inner edges join an even cell to an odd one, so the loose ends tell how far one colour is ahead.
        int lead = evenEnds - oddEnds;
        // Each loose end needs one more cell of the other colour, though two may meet in the next.
        long excesses = excesses(0, Math.max(0, oddEnds - 1), lead, 2 * Math.max(0, evenEnds - 1) - lead);
        return ((move & PlugTable.NUMBER) << EVEN_BITS | (move & FLAGS) << FLAGS_SHIFT)
                + (POSITIVE - EACH_EXCESS + excesses)
                + PER_EVEN_CELL * (move >>> PlugTable.USES_CELL_SHIFT & step.even);
    }

    private static long excesses(long fewEven, long manyEven, long fewOdd, long manyOdd) {
        return fewEven + (manyEven + (fewOdd + (manyOdd << EXCESS_BITS) << EXCESS_BITS) << EXCESS_BITS) << EXCESS_SHIFT;
    }
}
