package dev.tempter.internal.rules;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Colours;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.bitboard.WideGrid;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.ExperimentalRule;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import org.jspecify.annotations.Nullable;

/**
 * Applies the rules in use to the positions of one wide puzzle, cheapest first. {@link WordRules} says why each
 * holds. A rule is passed over where it could hardly refute, so a position is judged in the light of the one before.
 */
public final class WideRules {
    /** On a larger board, testing every gate takes long, and the chain of blocks has done it. */
    private static final int MAX_WORDS_FOR_ALL_GATES = 64;

    private final int on;
    private final boolean looksAtCells;
    private final ExperimentalRule.Registered[] experiments;
    private final Meter meter;
    private final Counters counters;
    private final WideGrid grid;
    private final WidePosition position;
    private final WideFlow flow;
    private final WideBoard board;

    /** Whether the moves that led here were made without the rules. */
    private boolean unjudged = true;

    // How many even and odd cells the walk could leave out, as of the latest count.
    private int spareEven;
    private int spareOdd;
    private int countedAt;

    public WideRules(WideBoard board, Techniques techniques, Meter meter) {
        this.on = techniques.mask();
        this.looksAtCells = techniques.looksAtCells();
        this.experiments = techniques.experimentsInUse();
        this.meter = meter;
        this.counters = meter.counters();
        this.board = board;
        grid = WideGrid.of(board);
        position = new WidePosition(grid, board);
        flow = new WideFlow(grid, position.cells, grid.bit(board.door()), meter);
    }

    /** Goes back to the starting position, for moves that are made without the rules. */
    public void rewind() {
        restore(0);
        unjudged = true;
    }

    /** The usable cells, head and door included, as a set of the {@link WideGrid}. Not to be changed. */
    public long[] usable() {
        return position.cells;
    }

    /** A point to which {@link #restore} can return. */
    public int mark() {
        return position.mark();
    }

    public void drop(int cell) {
        position.drop(grid.bit(cell));
    }

    public void restore(int mark) {
        position.restore(mark);
    }

    /** The directions in which a cell has a usable neighbour, as bits. */
    public int ways(int cell) {
        return position.ways(grid.bit(cell));
    }

    public boolean refutesByParity(int head, int steps) {
        return Technique.PARITY.in(on) && ((head ^ board.door() ^ steps) & 1) != 0;
    }

    /** The first rule that refutes the position, or null. Cells that no walk can use are dropped on the way. */
    public @Nullable Stage refute(int head, int steps) {
        if (Technique.MANHATTAN.in(on)
                && counters.call(Technique.MANHATTAN, board.manhattan(head, board.door()) > steps)) {
            return Technique.MANHATTAN;
        }
        if (!looksAtCells) {
            return null;
        }
        boolean whole = unjudged;
        unjudged = false;
        countedAt = -1;
        Stage refuter = refuteByTrims(grid.bit(head), steps, whole);
        return refuter != null ? refuter : refuteByEdges(grid.bit(head), steps);
    }

    private @Nullable Stage refuteByTrims(int head, int steps, boolean whole) {
        if (Technique.COLOURS.in(on) && counters.call(Technique.COLOURS, starves(head, steps))) {
            return Technique.COLOURS;
        }
        if (Technique.DEAD_ENDS.in(on)) {
            position.dropDeadEnds(head);
            if (counters.call(Technique.DEAD_ENDS, starves(head, steps))) {
                return Technique.DEAD_ENDS;
            }
        }
        countSpare(head, steps);
        // A walk that needs most of the cells is seldom too short for the way to the door.
        if (Technique.DISTANCE.in(on)
                && (whole || 3 * (spareEven + spareOdd) > steps)
                && counters.call(Technique.DISTANCE, position.isTooFar(head, steps))) {
            return Technique.DISTANCE;
        }
        boolean divides = position.divides(head);
        Technique reach = Technique.REACH.in(on) ? Technique.REACH : Technique.BLOCKS;
        if (reach.in(on)
                && (whole || divides)
                && counters.call(reach, !position.dropUnreached(head) || starves(head, steps))) {
            return reach;
        }
        // While the head has a choice of sides, what lies behind a gate may be on the way.
        if (Technique.BLOCKS.in(on) && (whole || !divides)) {
            position.dropPockets(head, whole && grid.end() < MAX_WORDS_FOR_ALL_GATES, meter);
            if (counters.call(Technique.BLOCKS, starves(head, steps))) {
                return Technique.BLOCKS;
            }
        }
        return null;
    }

    private @Nullable Stage refuteByEdges(int head, int steps) {
        countSpare(head, steps);
        if (Technique.DEGREES.in(on)
                && counters.call(
                        Technique.DEGREES, (spareEven | spareOdd) < 0 || flow.refutes(head, spareEven, spareOdd))) {
            return Technique.DEGREES;
        }
        for (ExperimentalRule.Registered experiment : experiments) {
            if (experiment.rule() instanceof ExperimentalRule.Wide rule
                    && counters.call(
                            experiment.technique(),
                            rule.refutes(grid, usable(), head, grid.bit(board.door()), steps))) {
                return experiment.technique();
            }
        }
        return null;
    }

    private boolean starves(int head, int steps) {
        countSpare(head, steps);
        return Technique.COLOURS.in(on) ? (spareEven | spareOdd) < 0 : spareEven + spareOdd < 0;
    }

    /** The cells between head and door alternate in colour, so a walk needs a known number of each. */
    private void countSpare(int head, int steps) {
        if (countedAt != position.mark()) {
            countedAt = position.mark();
            int oddEnds = (head & 1) + (board.door() & 1);
            int oddNeeded = (head & 1) == 1 ? Colours.ownNeeded(steps) : Colours.otherNeeded(steps);
            spareEven = Bits.count(position.cells, WideGrid.EVEN_CELLS) - (2 - oddEnds) - (steps - 1 - oddNeeded);
            spareOdd = Bits.count(position.cells, ~WideGrid.EVEN_CELLS) - oddEnds - oddNeeded;
        }
    }

    /** The most steps that a board's cells allow, by their number or by their colours. */
    public static int mostSteps(WideBoard board, boolean byColours) {
        int all = board.openCells();
        if (!byColours) {
            return all - 1;
        }
        int own = Bits.count(board.open(), WideGrid.EVEN_CELLS << (board.start() & 1));
        // Start and door are not inner cells: the start comes off its own colour, and the door off whichever it has.
        int doorIsOther = (board.start() ^ board.door()) & 1;
        return Colours.mostSteps(own - 2 + doorIsOther, all - own - doorIsOther);
    }
}
