package dev.tempter.cli.verify;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.experiments.Settings;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Techniques;

/** Decides a puzzle again, by other code than decided it first. */
public final class SecondOpinion {
    private final ThreadLocal<Policy> usual;
    private final ThreadLocal<Policy> bareSweep;
    private final ThreadLocal<Policy> search;

    public SecondOpinion(Limits limits, Workers workers) {
        Settings settings = Settings.DEFAULT.withLimits(limits);
        // The wide sweep shares no code with any word engine, and with no techniques it trusts no rule.
        Settings wideSweep = settings.withEngine(Engine.SWEEP)
                .withTechniques(Techniques.NONE)
                .withForceWide(true);
        usual = ThreadLocal.withInitial(() -> new Policy(settings, workers));
        bareSweep = ThreadLocal.withInitial(() -> new Policy(wideSweep, workers));
        search = ThreadLocal.withInitial(() -> new Policy(settings.withEngine(Engine.SPLIT), workers));
    }

    /** The usual answer; {@link #moves} then has its walk. */
    Answer solve(Maze maze, int steps) {
        return usual.get().solve(maze, steps, true);
    }

    String moves(Maze maze) {
        return usual.get().walk().moves(maze.columns());
    }

    /** By a counting sweep, which shares no search with the code that lists walks. */
    Answer.Counts count(Maze maze, int steps) {
        return usual.get().count(maze, steps);
    }

    /** Whether there is a walk of any length. */
    Verdict anyWalk(Maze maze) {
        return bareSweep.get().longest(maze, false).verdict();
    }

    /** The verdict of another engine than the stage that said NO; where that is not stated, it is found by solving. */
    Verdict recheck(Maze maze, int steps, String stage) {
        boolean swept = !maze.fitsWord()
                && (stage.isEmpty() ? solve(maze, steps).stage().label() : stage).equals(Stage.SWEEP.label());
        return (swept ? search : bareSweep).get().solve(maze, steps, false).verdict();
    }
}
