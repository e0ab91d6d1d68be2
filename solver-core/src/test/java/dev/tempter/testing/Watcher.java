package dev.tempter.testing;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.WideGrid;
import dev.tempter.internal.work.ExperimentalRule;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import java.util.List;
import java.util.function.Predicate;

/**
 * A rule on trial that shows a test every walk that a search comes to. It takes over {@link #STEPS} steps before the end, lists
 * the ways to finish by brute force, and refutes the position unless the test accepts one. So the search goes on past a walk.
 *
 * @param accepts is given the last moves of each walk
 */
public record Watcher(Predicate<String> accepts) implements ExperimentalRule.Wide {
    /** The fewest steps left at which every search asks the rules. */
    public static final int STEPS = 6;

    private static final Technique SWITCH = new Technique(Stage.FIRST_EXPERIMENT, "watcher");

    /** Adds a watcher, and takes out {@code table} and {@code ordering}, which would keep positions from it. */
    public static Techniques among(Techniques others, Predicate<String> accepts) {
        return new Techniques(others.mask(), List.of(new Registered(SWITCH, new Watcher(accepts))))
                .with(SWITCH)
                .without(Technique.TABLE)
                .without(Technique.ORDERING);
    }

    @Override
    public String name() {
        return SWITCH.label();
    }

    @Override
    public boolean refutes(Grid grid, long free, long head, long door, int steps) {
        return steps == STEPS && !finishes(grid, free | door, head, door, "");
    }

    @Override
    public boolean refutes(WideGrid grid, long[] usable, int head, int door, int steps) {
        return steps == STEPS && !finishes(grid, usable.clone(), head, door, "");
    }

    private boolean finishes(Grid grid, long free, long head, long door, String moves) {
        if (head == door || grid.manhattan(Grid.index(head), Grid.index(door)) > STEPS - moves.length()) {
            return head == door && moves.length() == STEPS && accepts.test(moves);
        }
        long[] next = {grid.up(head), grid.down(head), grid.left(head), grid.right(head)};
        for (int way = 0; way < next.length; way++) {
            if ((free & next[way]) != 0
                    && finishes(grid, free ^ next[way], next[way], door, moves + "UDLR".charAt(way))) {
                return true;
            }
        }
        return false;
    }

    private boolean finishes(WideGrid grid, long[] free, int head, int door, String moves) {
        if (head == door || moves.length() == STEPS) {
            return head == door && moves.length() == STEPS && accepts.test(moves);
        }
        int[] next = {head - grid.stride(), head + grid.stride(), head - 1, head + 1};
        Bits.clear(free, head);
        for (int way = 0; way < next.length; way++) {
            if (Bits.get(free, next[way]) && finishes(grid, free, next[way], door, moves + "UDLR".charAt(way))) {
                return true;
            }
        }
        Bits.set(free, head);
        return false;
    }
}
