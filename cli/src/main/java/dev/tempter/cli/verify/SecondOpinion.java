package dev.tempter.cli.verify;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Decides a puzzle again: by a {@link PlainProof} where that reaches, and otherwise by the solver in another way. */
public final class SecondOpinion {
    /** The nodes for doing without the technique that decided first, some seconds; then it is allowed again. */
    private static final long NODES_WITHOUT = 20_000_000;

    final Workers workers;

    private final Settings settings;
    private final ThreadLocal<Policy> usual;

    public SecondOpinion(Settings settings, Workers workers) {
        this.settings = settings;
        this.workers = workers;
        usual = ThreadLocal.withInitial(() -> new Policy(settings, workers));
    }

    /** The calling thread's own. It counts by a sweep, which shares no search with the code that lists walks. */
    Policy usual() {
        return usual.get();
    }

    /**
     * Checks that no walk has so many steps or, if {@code orMore}, more.
     *
     * @return how that was confirmed, or null if there is such a walk
     */
    @Nullable
    Finding confirmNone(Maze maze, int steps, boolean orMore) {
        Meter meter = new Meter(settings.limits());
        meter.begin();
        PlainProof proof = new PlainProof(maze.words(), maze.rows(), maze.columns(), maze.start(), maze.door());
        PlainProof.Answer plain = proof.hasWalk(
                Math.min(steps, maze.openCells()),
                orMore ? maze.openCells() : Math.min(steps, maze.openCells()),
                meter::spend);
        return switch (plain) {
            case SOME -> null;
            case NONE -> Finding.CONFIRMED;
            case STOPPED, TOO_WIDE -> bySolver(turnedRound(maze), steps, orMore);
        };
    }

    private @Nullable Finding bySolver(Maze maze, int steps, boolean orMore) {
        Answer first = ask(usual.get(), maze, steps, orMore);
        if (first.verdict() != Verdict.NO) {
            return first.verdict() == Verdict.YES ? null : Finding.UNCONFIRMED;
        }
        Settings other = first.stage() instanceof Technique used
                ? settings.withTechniques(settings.techniques().without(used))
                : settings.withEngine(first.stage().equals(Stage.SWEEP) ? Engine.SPLIT : Engine.SWEEP);
        long nodes = first.stage() instanceof Technique ? NODES_WITHOUT : NODES_WITHOUT / maze.openCells();
        Policy policy =
                new Policy(other.withMaxNodes(Math.min(nodes, settings.limits().maxNodes())), workers);
        return switch (ask(policy, maze, steps, orMore).verdict()) {
            case YES -> null;
            case NO -> Finding.BY_OTHER_TECHNIQUES;
            case UNKNOWN -> Finding.BY_SOLVER;
        };
    }

    private static Answer ask(Policy policy, Maze maze, int steps, boolean orMore) {
        if (!orMore) {
            return policy.solve(maze, steps, false);
        }
        Answer.AllLengths longest = policy.longest(maze, false);
        return longest.found() >= steps || longest.bound() < steps
                ? Answer.Decision.of(longest.found() >= steps, longest.stage())
                : Answer.Decision.UNKNOWN;
    }

    /** Mirrored in its diagonal and walked backwards, so that no technique meets the positions that it met before. */
    private static Maze turnedRound(Maze maze) {
        IntUnaryOperator turned = cell -> cell % maze.columns() * maze.rows() + cell / maze.columns();
        long[] open = Bits.create(maze.rows() * maze.columns());
        for (int cell = Bits.next(maze.words(), 0); cell >= 0; cell = Bits.next(maze.words(), cell + 1)) {
            Bits.set(open, turned.applyAsInt(cell));
        }
        return new Maze(
                maze.columns(), maze.rows(), open, turned.applyAsInt(maze.door()), turned.applyAsInt(maze.start()));
    }
}
