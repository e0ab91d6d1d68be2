package dev.tempter.cli.verify;

import static java.util.Objects.requireNonNull;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.read.CaseList;
import org.jspecify.annotations.Nullable;

/** Checks results against their cases. Any number of threads may use it. */
final class ClaimCheck {
    private final @Nullable SecondOpinion second;

    ClaimCheck(@Nullable SecondOpinion second) {
        this.second = second;
    }

    /** Throws {@link IllegalArgumentException} with the cause if the claim is wrong. */
    Finding check(Claim claim, CaseList cases, int index, long caseNumber) {
        if (claim.caseNumber() != 0 && claim.caseNumber() != caseNumber) {
            throw new IllegalArgumentException("the line is the result of case " + claim.caseNumber());
        }
        requireErrorIf(cases.isSkipped(index), claim.verdict());
        String contradiction = claim.contradiction();
        if (contradiction != null) {
            throw new IllegalArgumentException(contradiction);
        }
        long steps = claim.kind() == Claim.Kind.LONGEST ? claim.found() : cases.steps(index);
        if (claim.hasWalk()) {
            replay(cases.maze(index), steps, requireNonNull(claim.walk()));
            return Finding.REPLAYED;
        }
        return switch (claim.verdict()) {
            case YES ->
                second == null ? Finding.BARE_YES : findWalk(second, cases.maze(index), PackedPuzzle.clampSteps(steps));
            case NO -> second == null ? Finding.BARE_NO : confirm(second, claim, cases.maze(index), cases.steps(index));
            case UNKNOWN, ERROR -> Finding.NO_ANSWER;
        };
    }

    static void requireErrorIf(boolean faulty, Claim.Word verdict) {
        if (faulty != (verdict == Claim.Word.ERROR)) {
            throw new IllegalArgumentException(
                    faulty ? "the case is faulty, yet has an answer" : "the case is sound, yet is marked ERROR");
        }
    }

    static void replay(Maze maze, long steps, String moves) {
        String fault = Replay.fault(maze.words(), maze.rows(), maze.columns(), maze.start(), maze.door(), steps, moves);
        if (!fault.isEmpty()) {
            throw new IllegalArgumentException(fault);
        }
    }

    private static Finding findWalk(SecondOpinion second, Maze maze, int steps) {
        Verdict verdict = second.solve(maze, steps).verdict();
        if (verdict == Verdict.NO) {
            throw new IllegalArgumentException(
                    "the result says that there is a walk of " + steps + " steps, but there is none");
        }
        if (verdict == Verdict.UNKNOWN) {
            return Finding.UNCONFIRMED;
        }
        replay(maze, steps, second.moves(maze));
        return Finding.WALK_FOUND;
    }

    private static Finding confirm(SecondOpinion second, Claim claim, Maze maze, int steps) {
        Verdict verdict =
                claim.kind() == Claim.Kind.LONGEST ? second.anyWalk(maze) : second.recheck(maze, steps, claim.stage());
        if (verdict == Verdict.YES) {
            throw new IllegalArgumentException("the result is NO, but a different engine finds a walk");
        }
        return verdict == Verdict.NO ? Finding.CONFIRMED : Finding.UNCONFIRMED;
    }
}
