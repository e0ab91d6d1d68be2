package dev.tempter.cli.show;

import static java.util.Objects.requireNonNull;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Limits;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A case with its evidence, ready to draw.
 *
 * @param walk its cells, or none
 * @param reason for anything but YES, why there is no walk to draw
 */
public record Picture(long number, Maze maze, int steps, Verdict verdict, List<Integer> walk, String reason) {
    public static Picture of(long number, Maze maze, int steps, Policy policy) {
        Answer answer = policy.solve(maze, steps, true);
        Verdict verdict = answer.verdict();
        if (verdict == Verdict.YES) {
            List<Integer> cells = IntStream.of(policy.walk().toArray()).boxed().toList();
            return new Picture(number, maze, steps, verdict, cells, "");
        }
        String reason = verdict == Verdict.NO
                ? whyNot(maze, steps, policy)
                : Limits.describe(requireNonNull(policy.meter().stop()));
        return new Picture(number, maze, steps, verdict, List.of(), reason);
    }

    String title() {
        String shownSteps = steps == Integer.MAX_VALUE ? "T >= " + steps : "T = " + steps;
        return "case " + number + ": " + maze.rows() + "x" + maze.columns() + ", " + shownSteps + ": " + verdict.name();
    }

    private static String whyNot(Maze maze, int steps, Policy policy) {
        if (steps == Integer.MAX_VALUE) {
            return "T is more than the " + maze.openCells() + " open cells allow";
        }
        if ((maze.manhattan() + steps) % 2 != 0) {
            return steps % 2 != 0
                    ? "T is odd, but every walk here has even length"
                    : "T is even, but every walk here has odd length";
        }
        Answer.AllLengths all = policy.lengths(maze);
        if (all.verdict() == Verdict.UNKNOWN) {
            return steps > all.bound()
                    ? "no walk has more than " + all.bound() + " steps"
                    : "no walk has exactly " + steps + " steps";
        }
        Lengths lengths = all.known();
        if (lengths.isEmpty()) {
            return "walls cut the door off from the start";
        }
        if (steps < lengths.min() || steps > lengths.max()) {
            int nearest = steps < lengths.min() ? lengths.min() : lengths.max();
            return "the " + (steps < nearest ? "shortest" : "longest") + " walk has " + nearest
                    + (nearest == 1 ? " step" : " steps");
        }
        return "there are walks of " + lengths.within(0, steps).max() + " and " + lengths.ceiling(steps)
                + " steps, but none between";
    }
}
