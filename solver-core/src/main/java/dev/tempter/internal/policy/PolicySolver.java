package dev.tempter.internal.policy;

import static java.util.Objects.requireNonNull;

import dev.tempter.LongestWalk;
import dev.tempter.Puzzle;
import dev.tempter.Result;
import dev.tempter.Solver;
import dev.tempter.UndecidedException;
import dev.tempter.Verdict;
import dev.tempter.internal.board.Maze;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;

/** The public {@link Solver} on top of a {@link Policy}: puzzles in, immutable results out. */
public final class PolicySolver implements Solver {
    private final Policy policy;

    private record Solved(Verdict verdict, Optional<String> walk, String decidedBy, long nodes) implements Result {}

    private record Longest(OptionalInt steps, Optional<String> walk, OptionalInt upperBound, boolean isExact)
            implements LongestWalk {}

    public PolicySolver(Policy policy) {
        this.policy = policy;
    }

    @Override
    public Result solve(Puzzle puzzle) {
        Answer answer = ask(Question.SOLVE, puzzle);
        Optional<String> walk = walkIf(answer.verdict() == Verdict.YES, answer, puzzle);
        return new Solved(
                answer.verdict(), walk, answer.stage().label(), policy.meter().nodes());
    }

    @Override
    public int[] lengths(Puzzle puzzle) {
        return decided(Question.LENGTHS, puzzle).lengths().toArray();
    }

    @Override
    public LongestWalk longest(Puzzle puzzle) {
        Answer answer = ask(Question.LONGEST, puzzle);
        return new Longest(
                unlessNegative(answer.longest()),
                walkIf(answer.longest() >= 0, answer, puzzle),
                unlessNegative(answer.upperBound()),
                answer.verdict() != Verdict.UNKNOWN);
    }

    @Override
    public BigInteger count(Puzzle puzzle) {
        return decided(Question.COUNT, puzzle).counts().getOrDefault(puzzle.steps(), BigInteger.ZERO);
    }

    @Override
    public SortedMap<Integer, BigInteger> countByLength(Puzzle puzzle) {
        return Collections.unmodifiableSortedMap(
                decided(Question.COUNT_BY_LENGTH, puzzle).counts());
    }

    private Answer ask(Question question, Puzzle puzzle) {
        boolean wantWalk = question == Question.SOLVE || question == Question.LONGEST;
        return policy.answer(question, Maze.of(puzzle), puzzle.steps(), wantWalk);
    }

    private Answer decided(Question question, Puzzle puzzle) {
        Answer answer = ask(question, puzzle);
        if (answer.verdict() == Verdict.UNKNOWN) {
            throw new UndecidedException(requireNonNull(policy.meter().stop()).reason());
        }
        return answer;
    }

    private static OptionalInt unlessNegative(int steps) {
        return steps < 0 ? OptionalInt.empty() : OptionalInt.of(steps);
    }

    private static Optional<String> walkIf(boolean found, Answer answer, Puzzle puzzle) {
        return found ? Optional.of(answer.walk().moves(puzzle.columns())) : Optional.empty();
    }
}
