package dev.tempter.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tempter.Engine;
import dev.tempter.Puzzle;
import dev.tempter.Reason;
import dev.tempter.Result;
import dev.tempter.Solver;
import dev.tempter.SolverOptions;
import dev.tempter.UndecidedException;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import java.math.BigInteger;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AskAsyncTest {
    private static final SolverOptions BARE_SPLIT =
            SolverOptions.defaults().withEngine(Engine.SPLIT).withRules("none");
    private static final Puzzle ENDLESS = Boards.ENDLESS.puzzle(Boards.ENDLESS_STEPS);
    private static final Puzzle EASY = Puzzle.of(2, "S.D");

    @ParameterizedTest
    @ValueSource(ints = {1, 16})
    void cancellingStopsThatWorkAndNoOther(int threads) throws InterruptedException {
        CountDownLatch begun = new CountDownLatch(1);
        CompletableFuture<Result> inner = new CompletableFuture<>();
        try (ParallelSolver solver = ParallelSolver.create(BARE_SPLIT, threads)) {
            CompletableFuture<Boolean> endless = solver.askAsync(ENDLESS, (own, puzzle) -> {
                begun.countDown();
                return inner.complete(own.with(options -> options.withCancellation(() -> false))
                        .solve(puzzle));
            });
            begun.await();

            assertThat(endless.cancel(false)).isTrue();
            assertThat(inner.join().reason()).contains(Reason.CANCELLED);
            assertThat(solver.askAsync(EASY, Solver::solve).join().walk()).contains("RR");
        }
    }

    @Test
    void closingEndsEveryCall() {
        CompletableFuture<Result> endless;
        try (ParallelSolver solver = ParallelSolver.create(BARE_SPLIT, 2)) {
            endless = solver.askAsync(ENDLESS, Solver::solve);
        }

        assertThat(endless.join().reason()).contains(Reason.CANCELLED);
    }

    @Test
    void aCallbackMayCloseTheSolver() {
        ParallelSolver solver = ParallelSolver.create(BARE_SPLIT, 2);
        CompletableFuture<Boolean> attached = new CompletableFuture<>();
        CompletableFuture<Void> closed =
                solver.askAsync(EASY, (own, puzzle) -> attached.join()).thenRun(solver::close);
        attached.complete(true);

        closed.join();
        assertThatThrownBy(() -> solver.solve(EASY)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void whatTheQuestionThrowsCompletesTheFuture() {
        try (ParallelSolver solver = ParallelSolver.create(SolverOptions.defaults(), 2)) {
            CompletableFuture<BigInteger> total =
                    solver.askAsync(Board.empty(60, 60).puzzle(0), Solver::total);

            assertThatThrownBy(total::join).hasCauseInstanceOf(UndecidedException.class);
        }
    }

    @Test
    void aLimitForOneCallKeepsTheOtherOptions() {
        try (ParallelSolver solver = ParallelSolver.create(BARE_SPLIT, 4)) {
            Result result =
                    solver.with(options -> options.withMaxNodes(100_000)).solve(ENDLESS);

            assertThat(result.reason()).contains(Reason.NODES);
            assertThat(solver.walks(EASY)).containsExactly("RR");
            assertThat(solver.sample(EASY, 2, 1)).containsExactly("RR", "RR");
        }
    }

    @Test
    void closingAStreamStopsThePuzzlesThatItHasStarted() throws InterruptedException {
        CountDownLatch begun = new CountDownLatch(1);
        CompletableFuture<Result> endless = new CompletableFuture<>();
        try (ParallelSolver solver = ParallelSolver.create(BARE_SPLIT, 2)) {
            try (Stream<Boolean> answers = solver.askAll(Stream.of(EASY, ENDLESS), (own, puzzle) -> {
                if (puzzle.equals(EASY)) {
                    return awaited(begun);
                }
                begun.countDown();
                return endless.complete(own.solve(puzzle));
            })) {
                assertThat(answers.findFirst()).contains(true);
            }

            assertThat(endless.join().reason()).contains(Reason.CANCELLED);
            assertThat(solver.solve(EASY).walk()).contains("RR");
        }
    }

    private static boolean awaited(CountDownLatch latch) {
        try {
            return latch.await(1, TimeUnit.MINUTES);
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }
}
