package dev.tempter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tempter.internal.library.PolicySolver;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SolverTest {
    private static final Board RING = Board.of("""
            S.D
            .X.
            .X.
            ...
            """);
    private static final Puzzle ENDLESS = Boards.ENDLESS.puzzle(Boards.ENDLESS_STEPS);
    private static final SolverOptions BARE =
            SolverOptions.defaults().withEngine(Engine.SEARCH).withRules("none");

    private final Solver solver = Solver.create();

    @Test
    void answersTheJudgesSample() {
        assertThat(solver.solve(Puzzle.of(5, "S.X.", "..X.", "..XD", "....")).verdict())
                .isEqualTo(Verdict.NO);
        assertThat(solver.solve(Puzzle.of(5, "S.X.", "..X.", "...D")).verdict()).isEqualTo(Verdict.YES);
    }

    @Test
    void aParallelStreamMayShareOneSolver() {
        Random random = new Random(1);
        List<Puzzle> puzzles = Stream.generate(
                        () -> Boards.scattered(random, 6, 6).puzzle(random.nextInt(30)))
                .limit(40_000)
                .toList();
        List<Verdict> alone =
                puzzles.stream().map(puzzle -> solver.solve(puzzle).verdict()).toList();

        assertThat(new ForkJoinPool(16)
                        .submit(() -> puzzles.parallelStream()
                                .map(puzzle -> solver.solve(puzzle).verdict())
                                .toList())
                        .join())
                .isEqualTo(alone);
    }

    @Test
    void puzzlesSolvedTogetherInTheLanesGetRightVerdictsAndWalks() {
        Random random = new Random(2);
        List<Board> boards = Stream.generate(() -> Boards.random(random, random.nextInt(2, 6), random.nextInt(2, 6)))
                .limit(1000)
                .toList();
        List<Puzzle> puzzles =
                boards.stream().map(board -> board.puzzle(random.nextInt(14))).toList();

        List<Result> results = ((PolicySolver) solver).solveTogether(puzzles);

        for (int index = 0; index < boards.size(); index++) {
            Board board = boards.get(index);
            int steps = puzzles.get(index).steps();
            boolean exists = Enumerator.counts(board).containsKey(steps);
            assertThat(results.get(index).verdict()).isEqualTo(exists ? Verdict.YES : Verdict.NO);
            assertThat(results.get(index).walk().map(moves -> Enumerator.isWalk(board, steps, moves)))
                    .isEqualTo(exists ? Optional.of(true) : Optional.empty());
        }
    }

    @Test
    void aResultOutlivesLaterQuestions() {
        Result first = solver.solve(RING.puzzle(8));
        Result second = solver.solve(RING.puzzle(3));

        assertThat(first.walk()).contains("DDDRRUUU");
        assertThat(second.walk()).isEmpty();
        assertThat(second.decidedBy()).isEqualTo("parity");
    }

    @Test
    void lengthsAndLongestIgnoreT() {
        LongestWalk longest = solver.longest(RING.puzzle(3));

        assertThat(solver.lengths(RING.puzzle(3))).containsExactly(2, 8);
        assertThat(longest.steps()).hasValue(8);
        assertThat(longest.walk()).contains("DDDRRUUU");
        assertThat(longest.upperBound()).hasValue(8);
        assertThat(longest.isExact()).isTrue();
    }

    @Test
    void aDoorThatIsCutOffHasNoLengthAndNoLongestWalk() {
        solver.lengths(RING.puzzle(0));
        Puzzle cutOff = Puzzle.of(2, "SXD");

        assertThat(solver.lengths(cutOff)).isEmpty();
        assertThat(solver.longest(cutOff).steps()).isEmpty();
        assertThat(solver.longest(cutOff).upperBound()).isEmpty();
        assertThat(solver.longest(cutOff).isExact()).isTrue();
    }

    @Test
    void aTBeyondIntIsNo() {
        assertThat(solver.solve(Puzzle.parse("1 3 " + ((1L << 32) + 2) + " S.D"))
                        .verdict())
                .isEqualTo(Verdict.NO);
    }

    @Test
    void aLimitLeavesEachQuestionUndecidedAndStartsAfreshForTheNextPuzzle() {
        Solver limited = Solver.create(BARE.withMaxNodes(1000));

        assertThat(limited.solve(ENDLESS).verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(limited.longest(ENDLESS).isExact()).isFalse();
        assertThatThrownBy(() -> limited.lengths(ENDLESS))
                .isInstanceOf(UndecidedException.class)
                .hasMessageContaining("node limit");
        assertThat(limited.solve(RING.puzzle(8)).verdict()).isEqualTo(Verdict.YES);
    }

    @Test
    void aTimeoutOrACancellationEndsAnEndlessSearch() {
        assertThat(Solver.create(BARE.withTimeout(Duration.ofMillis(1)))
                        .solve(ENDLESS)
                        .verdict())
                .isEqualTo(Verdict.UNKNOWN);
        assertThat(Solver.create(BARE.withCancellation(() -> true))
                        .solve(ENDLESS)
                        .verdict())
                .isEqualTo(Verdict.UNKNOWN);
    }

    @Test
    void theDefaultsDecideWhatABareSearchCannot() {
        assertThat(solver.solve(ENDLESS).verdict()).isEqualTo(Verdict.NO);
    }

    @Test
    void optionsRefuseNonsenseAtOnce() {
        assertThatThrownBy(() -> BARE.withRules("luck")).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> BARE.withSplitDepth(-1)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> BARE.withTimeout(Duration.ZERO)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> BARE.withMaxNodes(0)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aFailureInTheMiddleOfASearchLeavesNoTraceInTheNextAnswer() {
        AtomicBoolean armed = new AtomicBoolean(true);
        Solver reused = Solver.create(SolverOptions.defaults().withRules("none").withCancellation(() -> {
            if (armed.getAndSet(false)) {
                throw new IllegalStateException("once");
            }
            return false;
        }));
        assertThatThrownBy(() -> reused.solve(ENDLESS)).hasMessage("once");
        Puzzle open = Board.empty(6, 6).puzzle(20);

        assertThat(reused.count(open)).isPositive().isEqualTo(solver.count(open));
    }
}
