package dev.tempter;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.config.Settings;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.question.Answer;
import dev.tempter.internal.question.Sifting;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.text.CaseList;
import dev.tempter.internal.work.Outcome;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;

/** The public {@link Solver} on top of a {@link Policy} for each thread that calls it: puzzles in, immutable results out. */
final class PolicySolver implements Solver {
    private final ThreadLocal<Policy> policies;

    private record Solved(Verdict verdict, Optional<String> walk, String decidedBy, long nodes) implements Result {}

    private record Longest(OptionalInt steps, Optional<String> walk, OptionalInt upperBound, boolean isExact)
            implements LongestWalk {}

    PolicySolver(Settings settings, Workers workers) {
        policies = ThreadLocal.withInitial(() -> new Policy(settings, workers));
    }

    @Override
    public Result solve(Puzzle puzzle) {
        Policy policy = policies.get();
        Answer answer = policy.solve(puzzle.maze(), puzzle.steps(), true);
        Verdict verdict = switch (answer.outcome()) {
            case FOUND -> Verdict.YES;
            case REFUTED -> Verdict.NO;
            case ABORTED -> Verdict.UNKNOWN;
        };
        return new Solved(
                verdict,
                walkIf(verdict == Verdict.YES, policy, puzzle),
                answer.stage().label(),
                policy.meter().nodes());
    }

    List<Result> solveTogether(List<Puzzle> puzzles) {
        CaseList cases = new CaseList();
        puzzles.forEach(puzzle -> cases.add(puzzle.maze(), puzzle.steps()));
        policies.get().sift(cases, 0, cases.size(), true);
        List<Result> results = new ArrayList<>(puzzles.size());
        for (int index = 0; index < puzzles.size(); index++) {
            results.add(
                    cases.isSifted(index)
                            ? new Solved(
                                    Verdict.NO,
                                    Optional.empty(),
                                    Sifting.decision(cases.siftings()[index])
                                            .stage()
                                            .label(),
                                    0)
                            : solve(puzzles.get(index)));
        }
        return results;
    }

    @Override
    public int[] lengths(Puzzle puzzle) {
        return decided(policies.get().lengths(puzzle.maze())).known().toArray();
    }

    @Override
    public LongestWalk longest(Puzzle puzzle) {
        Policy policy = policies.get();
        Answer.Longest answer = policy.longest(puzzle.maze(), true);
        return new Longest(
                unlessNegative(answer.found()),
                walkIf(answer.found() >= 0, policy, puzzle),
                unlessNegative(answer.bound()),
                answer.outcome() != Outcome.ABORTED);
    }

    @Override
    public BigInteger count(Puzzle puzzle) {
        return decided(policies.get().count(puzzle.maze(), puzzle.steps())).total();
    }

    @Override
    public SortedMap<Integer, BigInteger> countByLength(Puzzle puzzle) {
        return decided(policies.get().countByLength(puzzle.maze())).byLength();
    }

    private <A extends Answer> A decided(A answer) {
        if (answer.outcome() == Outcome.ABORTED) {
            throw new UndecidedException(
                    requireNonNull(policies.get().meter().stop()).reason());
        }
        return answer;
    }

    private static OptionalInt unlessNegative(int steps) {
        return steps < 0 ? OptionalInt.empty() : OptionalInt.of(steps);
    }

    private static Optional<String> walkIf(boolean found, Policy policy, Puzzle puzzle) {
        return found ? Optional.of(policy.walk().moves(puzzle.columns())) : Optional.empty();
    }
}
