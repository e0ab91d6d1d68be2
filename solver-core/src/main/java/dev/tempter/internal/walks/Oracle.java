package dev.tempter.internal.walks;

import dev.tempter.Reason;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;

/**
 * Decides what is left of a puzzle after a prefix, by the policy. It uses one thread and budgets in nodes, so the walk
 * that it finds, and whether it gives up, are the same in every run.
 */
final class Oracle {
    private final Policy policy;
    private final Meter outer;
    private final Runnable checkLimits;
    private long budget;
    private long charged;

    /** Its nodes go to the meter, which it obeys. {@code checkLimits} is run often, and may stop that meter. */
    Oracle(Settings settings, Meter outer, Runnable checkLimits) {
        this.outer = outer;
        this.checkLimits = checkLimits;
        policy = new Policy(settings.withLimits(Limits.NONE).withCancellation(this::mustStop), Workers.ALONE);
        policy.meter().onLongCase(outer::expectLongCase);
    }

    /** Gives up once the budget is spent or the meter has stopped. After a YES, {@link #walk} has the walk. */
    Answer.Decision solve(Maze maze, int steps, long nodeBudget) {
        begin(nodeBudget);
        Answer.Decision decision = policy.solve(maze, steps, true);
        charge();
        Reason stop = policy.meter().stop();
        if (decision.verdict() == Verdict.UNKNOWN && stop != null && stop != Reason.CANCELLED) {
            outer.stopFor(stop);
        }
        return decision;
    }

    /** Whether a word position is proved to have no walk. */
    boolean refutes(Grid grid, long free, int head, int door, int steps) {
        begin(Limits.UNLIMITED);
        long open = free | 1L << head | 1L << door;
        int rows = grid.row(Long.SIZE - 1 - Long.numberOfLeadingZeros(open)) + 1;
        Verdict verdict = policy.solve(open, PackedPuzzle.of(rows, grid.width(), head, door, steps), false)
                .verdict();
        charge();
        return verdict == Verdict.NO;
    }

    Walk walk() {
        return policy.walk();
    }

    private void begin(long nodeBudget) {
        budget = nodeBudget;
        charged = 0;
    }

    private void charge() {
        outer.count(policy.meter().nodes() - charged);
        charged = policy.meter().nodes();
    }

    /** The meter's cap is ignored, since where a piece pauses must not change a decision. */
    private boolean mustStop() {
        charge();
        checkLimits.run();
        return (outer.poll() && outer.stopped()) || charged > budget;
    }
}
