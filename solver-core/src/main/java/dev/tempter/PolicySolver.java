package dev.tempter;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.policy.SharedSolver;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.walks.Lister;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Selection;
import dev.tempter.internal.work.Sifting;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The public {@link Solver} on top of a {@link Policy} for each thread that calls it: puzzles in, immutable results out. */
final class PolicySolver implements SharedSolver {
    static final SolverOptions DEFAULT_OPTIONS = Settings.DEFAULT;

    private final Settings chosen;
    private final Workers workers;
    private final @Nullable BooleanSupplier flag;
    private final ThreadLocal<Policy> policies;
    private final ThreadLocal<Lister> listers;

    private record Solved(Verdict verdict, Optional<String> walk, String decidedBy, long nodes, Optional<Reason> reason)
            implements Result {}

    private record Longest(OptionalInt steps, Optional<String> walk, OptionalInt upperBound, Optional<Reason> reason)
            implements LongestWalk {
        @Override
        public boolean isExact() {
            return reason.isEmpty();
        }
    }

    /** Any flag cancels the work too, and stays when the options change. */
    PolicySolver(Settings chosen, Workers workers, @Nullable BooleanSupplier flag) {
        this.chosen = chosen;
        this.workers = workers;
        this.flag = flag;
        BooleanSupplier own = chosen.limits().cancelled();
        Settings settings =
                flag == null ? chosen : chosen.withCancellation(() -> flag.getAsBoolean() || own.getAsBoolean());
        policies = ThreadLocal.withInitial(() -> new Policy(settings, workers));
        listers = ThreadLocal.withInitial(() -> new Lister(settings, policies.get()));
    }

    @Override
    public Result solve(Puzzle puzzle) {
        Policy policy = policies.get();
        Answer answer = policy.solve(puzzle.maze(), puzzle.steps(), true);
        Verdict verdict = answer.verdict();
        return new Solved(
                verdict,
                walkIf(verdict == Verdict.YES, policy, puzzle),
                answer.stage().label(),
                policy.meter().nodes(),
                reasonFor(answer, policy));
    }

    @Override
    public SharedSolver on(Workers threads, BooleanSupplier otherFlag) {
        return new PolicySolver(chosen, threads, otherFlag);
    }

    @Override
    public List<Result> solveTogether(List<Puzzle> puzzles) {
        CaseList cases = new CaseList();
        puzzles.forEach(puzzle -> cases.add(puzzle.maze(), puzzle.steps()));
        policies.get().sift(Question.SOLVE, cases, 0, cases.size(), true);
        List<Result> results = new ArrayList<>(puzzles.size());
        for (int index = 0; index < puzzles.size(); index++) {
            results.add(cases.isSifted(index) ? sifted(cases, index) : solve(puzzles.get(index)));
        }
        return results;
    }

    private static Result sifted(CaseList cases, int index) {
        Answer answer = Sifting.decision(cases.siftings()[index]);
        Optional<String> walk = Optional.empty();
        if (answer.verdict() == Verdict.YES) {
            byte[] moves = new byte[cases.steps(index)];
            cases.findings().copyMoves(index, moves, 0);
            walk = Optional.of(new String(moves, US_ASCII));
        }
        return new Solved(answer.verdict(), walk, answer.stage().label(), 0, Optional.empty());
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
                reasonFor(answer, policy));
    }

    @Override
    public BigInteger count(Puzzle puzzle) {
        return decided(policies.get().count(puzzle.maze(), puzzle.steps())).total();
    }

    @Override
    public SortedMap<Integer, BigInteger> countByLength(Puzzle puzzle) {
        return decided(policies.get().count(Question.COUNT_BY_LENGTH, puzzle.maze(), 0))
                .byLength();
    }

    @Override
    public BigInteger total(Puzzle puzzle) {
        return decided(policies.get().count(Question.COUNT_TOTAL, puzzle.maze(), 0))
                .total();
    }

    @Override
    public Stream<String> walks(Puzzle puzzle) {
        return list(puzzle, Selection.ALL);
    }

    @Override
    public List<String> sample(Puzzle puzzle, int count, long seed) {
        if (count < 0) {
            throw new IllegalArgumentException("the number of samples is negative");
        }
        try (Stream<String> samples = count == 0 ? Stream.empty() : list(puzzle, Selection.sample(count, seed))) {
            return samples.toList();
        }
    }

    private Stream<String> list(Puzzle puzzle, Selection selection) {
        WalkCursor cursor = new WalkCursor(listers::get, puzzle.maze(), puzzle.steps(), selection);
        return StreamSupport.stream(cursor, false).onClose(cursor::close);
    }

    @Override
    public Solver with(UnaryOperator<SolverOptions> change) {
        return new PolicySolver(Settings.of(change.apply(chosen)), workers, flag);
    }

    private <A extends Answer> A decided(A answer) {
        if (answer.verdict() == Verdict.UNKNOWN) {
            throw new UndecidedException(requireNonNull(policies.get().meter().stop()));
        }
        return answer;
    }

    private static Optional<Reason> reasonFor(Answer answer, Policy policy) {
        return answer.verdict() == Verdict.UNKNOWN
                ? Optional.of(requireNonNull(policy.meter().stop()))
                : Optional.empty();
    }

    private static OptionalInt unlessNegative(int steps) {
        return steps < 0 ? OptionalInt.empty() : OptionalInt.of(steps);
    }

    private static Optional<String> walkIf(boolean found, Policy policy, Puzzle puzzle) {
        return found ? Optional.of(policy.walk().moves(puzzle.columns())) : Optional.empty();
    }
}
