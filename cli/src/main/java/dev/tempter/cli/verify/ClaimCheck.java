package dev.tempter.cli.verify;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks results against their cases. Any number of threads may use it. */
final class ClaimCheck {
    private final @Nullable SecondOpinion second;

    ClaimCheck(@Nullable SecondOpinion second) {
        this.second = second;
    }

    /**
     * Checks one line, of any question. Throws {@link IllegalArgumentException} with the cause if it is wrong.
     *
     * @param maze null for a faulty case
     */
    Finding check(Claim claim, @Nullable Maze maze, int caseSteps) {
        requireErrorIf(maze == null, claim.verdict());
        String contradiction = claim.contradiction(maze != null && maze.startsAtDoor());
        if (contradiction != null) {
            throw new IllegalArgumentException(contradiction);
        }
        if (claim.kind() == Claim.Kind.WALKS && claim.found() >= 0 && claim.found() != caseSteps) {
            throw new IllegalArgumentException("the record states " + claim.found() + " steps, not " + caseSteps);
        }
        long steps = claim.kind() == Claim.Kind.LONGEST ? claim.found() : caseSteps;
        if (maze == null || (claim.verdict() == Claim.Word.UNKNOWN && !claim.hasWalk())) {
            return Finding.NO_ANSWER;
        }
        if (claim.hasWalk() || (claim.assertsWalk() && maze.startsAtDoor())) {
            replay(maze, steps, Objects.requireNonNullElse(claim.walk(), ""));
            return Finding.REPLAYED;
        }
        if (claim.verdict() == Claim.Word.YES) {
            return second == null ? Finding.BARE_YES : findWalk(second, maze, PackedPuzzle.clampSteps(steps));
        }
        boolean anyLength = claim.kind() == Claim.Kind.LONGEST;
        return confirmNone(maze, anyLength ? 0 : caseSteps, anyLength, "the result is NO, but there is a walk");
    }

    /** For a result of {@code longest} that has a walk: checks its bound. */
    Finding checkBound(Claim claim, Maze maze) {
        return second == null
                ? Finding.NOT_LONGER
                : confirmNone(
                        maze,
                        PackedPuzzle.clampSteps(claim.bound() + 1),
                        true,
                        "there is a walk of more than " + claim.bound() + " steps");
    }

    Finding confirmNone(Maze maze, int steps, boolean orMore, String otherwise) {
        Finding finding = second == null ? Finding.BARE_NO : second.confirmNone(maze, steps, orMore);
        if (finding == null) {
            throw new IllegalArgumentException(otherwise);
        }
        return finding;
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
}
