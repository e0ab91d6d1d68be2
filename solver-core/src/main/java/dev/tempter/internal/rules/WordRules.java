package dev.tempter.internal.rules;

import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.ExperimentalRule;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import org.jspecify.annotations.Nullable;

/** Applies the rules in use to positions of one word puzzle at a time, cheapest first. */
public final class WordRules {

    private final int on;
    private final boolean looksAtCells;
    private final Counters counters;
    private final WordDegrees degrees = new WordDegrees();
    private final ExperimentalRule.Registered[] experiments;

    private Grid grid = Grid.of(1);
    private long door;
    private long usable;

    /** Cells known to be connected to the door, which spare one rule the flood of the rule before. */
    private long nearDoor;

    public WordRules(Techniques techniques, Counters counters) {
        this.on = techniques.mask();
        this.looksAtCells = techniques.looksAtCells();
        this.counters = counters;
        this.experiments = techniques.experimentsInUse();
    }

    public void begin(Grid grid, long door) {
        this.grid = grid;
        this.door = door;
        degrees.forget();
    }

    /** Each step changes the colour of the cell. A move keeps this true or false, so only a root needs the check. */
    public boolean refutesByParity(long head, int steps) {
        return Technique.PARITY.in(on) && ((grid.manhattan(Grid.index(head), Grid.index(door)) ^ steps) & 1) != 0;
    }

    /** The first rule that refutes the position; or null, and {@link #usable} has the cells that are left. */
    public @Nullable Stage refute(long free, long head, int steps) {
        // A step gets at most one row or column nearer.
        if (Technique.MANHATTAN.in(on)
                && counters.call(Technique.MANHATTAN, grid.manhattan(Grid.index(head), Grid.index(door)) > steps)) {
            return Technique.MANHATTAN;
        }
        usable = free;
        nearDoor = door;
        return looksAtCells ? refuteByCells(head, steps) : null;
    }

    public long usable() {
        return usable;
    }

    private @Nullable Stage refuteByCells(long head, int steps) {
        if (Technique.COLOURS.in(on) && counters.call(Technique.COLOURS, grid.mostSteps(usable, head) < steps)) {
            return Technique.COLOURS;
        }
        if (Technique.DEAD_ENDS.in(on)
                && starves(Technique.DEAD_ENDS, withoutDeadEnds(usable, head | door), head, steps)) {
            return Technique.DEAD_ENDS;
        }
        if (Technique.DISTANCE.in(on) && counters.call(Technique.DISTANCE, isTooFar(usable, head, steps))) {
            return Technique.DISTANCE;
        }
        if (Technique.REACH.in(on) && starves(Technique.REACH, reachable(usable, head), head, steps)) {
            return Technique.REACH;
        }
        if (Technique.BLOCKS.in(on)
                && starves(
                        Technique.BLOCKS,
                        WordBlocks.usable(grid, grid.flood(nearDoor, usable) ^ door, head, door),
                        head,
                        steps)) {
            return Technique.BLOCKS;
        }
        if (Technique.DEGREES.in(on)
                && counters.call(Technique.DEGREES, degrees.refutes(grid, usable, head, door, steps))) {
            return Technique.DEGREES;
        }
        for (ExperimentalRule.Registered experiment : experiments) {
            if (counters.call(experiment.technique(), experiment.rule().refutes(grid, usable, head, door, steps))) {
                return experiment.technique();
            }
        }
        return null;
    }

    /** Keeps the cells that a trimming rule left; returns whether they are too few. */
    private boolean starves(Technique rule, long trimmed, long head, int steps) {
        usable = trimmed;
        int most = Technique.COLOURS.in(on) ? grid.mostSteps(trimmed, head) : Long.bitCount(trimmed) + 1;
        return counters.call(rule, most < steps);
    }

    /** A walk passes through a cell only if two of its neighbours are usable. */
    private long withoutDeadEnds(long free, long ends) {
        long cells = free;
        long before;
        do {
            before = cells;
            cells &= grid.withTwoNeighboursIn(cells | ends);
        } while (cells != before);
        return cells;
    }

    /** No walk is shorter than the shortest one. */
    private boolean isTooFar(long free, long head, int steps) {
        long besideHead = grid.neighbours(head);
        long reached = door;
        for (int distance = 1; (reached & besideHead) == 0; distance++) {
            long wider = reached | (grid.neighbours(reached) & free);
            if (wider == reached || distance >= steps) {
                return true;
            }
            reached = wider;
        }
        nearDoor = reached;
        return false;
    }

    /** Every cell of a walk is connected to the door through free cells, and the head is beside one of them. */
    private long reachable(long free, long head) {
        long region = grid.flood(nearDoor, free);
        nearDoor = region;
        return (grid.neighbours(head) & region) == 0 ? 0 : region ^ door;
    }
}
