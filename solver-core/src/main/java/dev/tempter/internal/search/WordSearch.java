package dev.tempter.internal.search;

import dev.tempter.internal.board.Grid;
import dev.tempter.internal.board.Walk;
import dev.tempter.internal.config.Techniques;
import dev.tempter.internal.rules.WordRules;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Outcome;
import dev.tempter.internal.work.Technique;
import org.jspecify.annotations.Nullable;

/** Depth-first search on a word board. Positions are passed by value, so backtracking is a plain return. */
public final class WordSearch {
    /** Smaller subtrees are quicker to search again than to look up; picked on the adversarial workload. */
    private static final int MIN_STEPS_FOR_TABLE = 6;

    private final Techniques techniques;
    private final Meter meter;
    private final WordRules rules;
    private final boolean ordered;
    private final int[] path = new int[Long.SIZE];

    private Grid grid = Grid.of(1);
    private long door;
    private int steps;
    private Prefixes share = Prefixes.WHOLE;
    private int stepsLeftAtPrefix;
    private long nextPrefix;
    private @Nullable RefutedTable table;

    public WordSearch(Techniques techniques, Meter meter) {
        this.techniques = techniques;
        this.meter = meter;
        this.rules = new WordRules(techniques, meter.counters());
        this.ordered = techniques.has(Technique.ORDERING);
    }

    /** The puzzle as a job that other threads can share. */
    public static SearchJob job(Techniques techniques, Grid grid, long free, long start, long door, int steps) {
        return (share, meter, walk) ->
                new WordSearch(techniques, meter).search(grid, free, start, door, steps, share, walk);
    }

    /** Searches for a walk of 1 to 63 steps through the free cells, which exclude start and door. */
    public Outcome search(Grid grid, long free, long start, long door, int steps, Prefixes share, Walk walk) {
        this.grid = grid;
        this.door = door;
        this.steps = steps;
        this.share = share;
        stepsLeftAtPrefix = steps - share.depth();
        nextPrefix = 0;
        table = techniques.has(Technique.TABLE) ? RefutedTable.forNewPuzzle() : null;
        rules.begin(grid, door);
        if (rules.refutesByParity(start, steps)) {
            return Outcome.REFUTED;
        }
        Outcome outcome = visit(free, start, steps);
        if (outcome == Outcome.FOUND) {
            path[steps] = Grid.index(door);
            walk.set(path, steps + 1);
        }
        return outcome;
    }

    private Outcome visit(long free, long head, int stepsLeft) {
        if (stepsLeft == stepsLeftAtPrefix && !share.claim(nextPrefix++)) {
            return Outcome.REFUTED;
        }
        if (meter.tick()) {
            return Outcome.ABORTED;
        }
        int headIndex = Grid.index(head);
        path[steps - stepsLeft] = headIndex;
        if (stepsLeft == 1) {
            return (grid.neighbours(head) & door) != 0 ? Outcome.FOUND : Outcome.REFUTED;
        }
        long exits = grid.neighbours(head) & free;
        if (ordered && Long.bitCount(exits) == 1) {
            // A forced move leaves the rules nothing to choose between, so they wait for the next fork.
            return visit(free ^ exits, exits, stepsLeft - 1);
        }
        if (rules.refute(free, head, stepsLeft) != null) {
            return Outcome.REFUTED;
        }
        long usable = rules.usable();

        // Above the prefixes other tasks search part of the subtree, so this one can neither trust nor add an entry.
        RefutedTable refuted = stepsLeft >= MIN_STEPS_FOR_TABLE && stepsLeft <= stepsLeftAtPrefix ? table : null;
        if (refuted != null && meter.counters().call(Technique.TABLE, refuted.contains(usable, headIndex, stepsLeft))) {
            return Outcome.REFUTED;
        }
        for (long moves = grid.neighbours(head) & usable; moves != 0; ) {
            long move = ordered ? mostHemmedIn(moves, usable) : Grid.first(moves);
            Outcome outcome = visit(usable ^ move, move, stepsLeft - 1);
            if (outcome != Outcome.REFUTED) {
                return outcome;
            }
            moves ^= move;
        }
        if (refuted != null) {
            refuted.add(usable, headIndex, stepsLeft);
        }
        return Outcome.REFUTED;
    }

    /** Warnsdorff's order: the cell with the fewest ways on is the likeliest to be lost if it is left for later. */
    private long mostHemmedIn(long moves, long free) {
        long oneWayOn = moves & ~grid.withTwoNeighboursIn(free | door);
        if (oneWayOn != 0) {
            return Grid.first(oneWayOn);
        }
        long twoWaysOn = moves & ~grid.withThreeNeighboursIn(free | door);
        return Grid.first(twoWaysOn != 0 ? twoWaysOn : moves);
    }
}
