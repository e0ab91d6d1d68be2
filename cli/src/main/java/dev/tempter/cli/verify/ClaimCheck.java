package dev.tempter.cli.verify;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.work.Answer;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Judges the result of one case, on any thread, and notes what that proved. A wrong one throws {@link
 * IllegalArgumentException} with the cause.
 *
 * @param second null if only walks are checked
 */
record ClaimCheck(Findings findings, @Nullable SecondOpinion second) {
    /** The maze of a case with this verdict; null if the case is faulty, as the verdict must then say. */
    static @Nullable Maze mazeOf(Case of, Claim.Word verdict) {
        Maze maze = of.maze();
        Claim.require(maze != null || verdict == Claim.Word.ERROR, "the case is faulty, yet has an answer");
        Claim.require(maze == null || verdict != Claim.Word.ERROR, "the case is sound, yet is marked ERROR");
        return maze;
    }

    /** A line of {@code solve} or {@code longest}. */
    void check(Claim claim, Case of) {
        Maze maze = mazeOf(of, claim.verdict());
        if (maze == null) {
            findings.add(Finding.ERROR);
            return;
        }
        boolean proved = claim.replay(maze, of.steps());
        if (claim.isLongest() && claim.found() >= 0) {
            int longer = PackedPuzzle.clampSteps(claim.bound() + 1);
            findings.add(
                    second == null
                            ? Finding.NOT_LONGER
                            : confirmNone(
                                    maze, longer, true, "there is a walk of more than " + claim.bound() + " steps"));
        }
        if (proved) {
            findings.add(Finding.REPLAYED);
        } else if (claim.verdict() == Claim.Word.YES) {
            findings.add(findWalk(maze, claim.isLongest() ? PackedPuzzle.clampSteps(claim.found()) : of.steps()));
        } else if (claim.verdict() == Claim.Word.NO) {
            findings.add(confirmNone(
                    maze,
                    claim.isLongest() ? 0 : of.steps(),
                    claim.isLongest(),
                    "the result is NO, but there is a walk"));
        }
        if (claim.verdict() == Claim.Word.UNKNOWN) {
            findings.add(Finding.UNKNOWN);
        }
    }

    /** A list, whose walks have been replayed; {@code complete} says whether it must hold them all. */
    void check(Lists.Folded list, Case of, boolean complete) {
        Maze maze = mazeOf(of, list.verdict);
        if (maze == null) {
            findings.add(Finding.ERROR);
        } else if (list.verdict == Claim.Word.UNKNOWN) {
            Claim.require(!complete, "the list ends in UNKNOWN");
            findings.add(Finding.UNKNOWN);
        } else if (list.verdict == Claim.Word.NO) {
            findings.add(confirmNone(maze, of.steps(), false, "no walk is listed, but there is one"));
        } else {
            findings.add(
                    complete && second != null ? confirmAll(list, second.count(maze, of.steps())) : Finding.SOME_WALKS);
        }
    }

    private Finding confirmNone(Maze maze, int steps, boolean orMore, String otherwise) {
        Finding finding = second == null ? Finding.BARE_NO : second.confirmNone(maze, steps, orMore);
        if (finding == null) {
            throw new IllegalArgumentException(otherwise);
        }
        return finding;
    }

    private Finding findWalk(Maze maze, int steps) {
        if (second == null) {
            return Finding.BARE_YES;
        }
        Verdict verdict = second.solve(maze, steps).verdict();
        if (verdict == Verdict.UNKNOWN) {
            return Finding.UNCONFIRMED;
        }
        Claim.require(
                verdict == Verdict.YES,
                "the result says that there is a walk of " + steps + " steps, but there is none");
        Claim.replay(maze, steps, second.moves(maze));
        return Finding.WALK_FOUND;
    }

    private static Finding confirmAll(Lists.Folded list, Answer.Counts counts) {
        if (counts.verdict() == Verdict.UNKNOWN) {
            return Finding.UNCONFIRMED;
        }
        Claim.require(
                counts.total().equals(BigInteger.valueOf(list.distinct)),
                list.distinct + " walks are listed, but there are " + counts.total());
        return list.isExact ? Finding.ALL_WALKS : Finding.UNCONFIRMED;
    }
}
