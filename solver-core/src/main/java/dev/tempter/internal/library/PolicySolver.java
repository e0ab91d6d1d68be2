package dev.tempter.internal.library;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import dev.tempter.LongestWalk;
import dev.tempter.Puzzle;
import dev.tempter.Reason;
import dev.tempter.Result;
import dev.tempter.Solver;
import dev.tempter.SolverOptions;
import dev.tempter.UndecidedException;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.policy.Policy;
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
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The public {@link Solver} on top of a {@link Policy} for each thread that calls it: puzzles in, immutable results out. */
public class PolicySolver implements Solver {
    public static final SolverOptions DEFAULT_OPTIONS = Settings.DEFAULT;

    private final Function<Puzzle, Maze> mazes;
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

    /** A solver on the calling thread. The function gives a puzzle's maze, which the API hides. */
    public PolicySolver(Function<Puzzle, Maze> mazes, SolverOptions options) {
        this(mazes, Settings.of(options), Workers.ALONE, null);
    }

    /** The same solver on other threads. The flag cancels its work, whatever options it is given later. */
    public PolicySolver(PolicySolver same, Workers workers, BooleanSupplier flag) {
        this(same.mazes, same.chosen, workers, flag);
    }

    private PolicySolver(
            Function<Puzzle, Maze> mazes, Settings chosen, Workers workers, @Nullable BooleanSupplier flag) {
        this.mazes = mazes;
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
        Answer answer = policy.solve(mazeOf(puzzle), puzzle.steps(), true);
        Verdict verdict = answer.verdict();
        return new Solved(
                verdict,
                walkIf(verdict == Verdict.YES, policy, puzzle),
                answer.stage().label(),
                policy.meter().nodes(),
                reasonFor(answer, policy));
    }

    /** Sifts some puzzles together, and then solves the rest. */
    public List<Result> solveTogether(List<Puzzle> puzzles) {
        CaseList cases = new CaseList();
        puzzles.forEach(puzzle -> cases.add(mazeOf(puzzle), puzzle.steps()));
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
        return decided(policies.get().lengths(mazeOf(puzzle))).known().toArray();
    }

    @Override
    public LongestWalk longest(Puzzle puzzle) {
        Policy policy = policies.get();
        Answer.AllLengths answer = policy.longest(mazeOf(puzzle), true);
        return new Longest(
                unlessNegative(answer.found()),
                walkIf(answer.found() >= 0, policy, puzzle),
                unlessNegative(answer.bound()),
                reasonFor(answer, policy));
    }

    @Override
    public BigInteger count(Puzzle puzzle) {
        return decided(policies.get().count(mazeOf(puzzle), puzzle.steps())).total();
    }

    @Override
    public SortedMap<Integer, BigInteger> countByLength(Puzzle puzzle) {
        return decided(policies.get().count(Question.COUNT_BY_LENGTH, mazeOf(puzzle), 0))
                .byLength();
    }

    @Override
    public BigInteger total(Puzzle puzzle) {
        return decided(policies.get().count(Question.COUNT_TOTAL, mazeOf(puzzle), 0))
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
        try (Stream<String> samples = list(puzzle, Selection.sample(count, seed))) {
            return count == 0 ? List.of() : samples.toList();
        }
    }

    private Stream<String> list(Puzzle puzzle, Selection selection) {
        WalkCursor cursor = new WalkCursor(listers::get, mazeOf(puzzle), puzzle.steps(), selection);
        return StreamSupport.stream(cursor, false).onClose(cursor::close);
    }

    @Override
    public Solver with(UnaryOperator<SolverOptions> change) {
        requireOpen();
        return new PolicySolver(mazes, Settings.of(change.apply(chosen)), workers, flag);
    }

    /** Throws if the solver takes no more questions. */
    protected void requireOpen() {}

    private Maze mazeOf(Puzzle puzzle) {
        requireOpen();
        return mazes.apply(puzzle);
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
