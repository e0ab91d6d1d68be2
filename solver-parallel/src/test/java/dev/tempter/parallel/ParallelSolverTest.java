package dev.tempter.parallel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tempter.Engine;
import dev.tempter.Puzzle;
import dev.tempter.PuzzleFormatException;
import dev.tempter.Result;
import dev.tempter.Solver;
import dev.tempter.SolverOptions;
import dev.tempter.UndecidedException;
import dev.tempter.Verdict;
import dev.tempter.internal.decode.Compression;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelSolverTest {
    private static final SolverOptions BARE_SPLIT =
            SolverOptions.defaults().withEngine(Engine.SPLIT).withRules("none");
    private static final Puzzle ENDLESS = Boards.ENDLESS.puzzle(Boards.ENDLESS_STEPS);
    private static final Puzzle EASY = Puzzle.of(2, "S.D");

    @Property(seed = "1", tries = 12)
    void streamsAnswersInOrderOnAnyNumberOfThreads(@ForAll Random random) {
        List<Board> boards =
                Stream.generate(() -> Boards.random(random, 4, 5)).limit(80).toList();
        SolverOptions options = BARE_SPLIT.withSplitDepth(random.nextInt(10));

        try (ParallelSolver solver = ParallelSolver.create(options, 1 << random.nextInt(7))) {
            assertThat(solver.askAll(boards.stream().map(board -> board.puzzle(0)), Solver::lengths))
                    .zipSatisfy(
                            boards,
                            (lengths, board) -> assertThat(Arrays.stream(lengths))
                                    .containsExactlyElementsOf(
                                            Enumerator.counts(board).keySet()));
        }
    }

    @Test
    void aLargeSweepOnManyThreadsCountsAsOneThreadDoes() {
        Puzzle large = Board.empty(10, 10).puzzle(0);

        try (ParallelSolver solver = ParallelSolver.create(SolverOptions.defaults(), 7)) {
            assertThat(solver.countByLength(large)).isEqualTo(Solver.create().countByLength(large));
        }
    }

    @Test
    void readsAnEndlessStreamOnlyABoundedWayAhead() {
        AtomicInteger read = new AtomicInteger();
        Stream<Puzzle> endless = Stream.generate(() -> EASY.withSteps(read.incrementAndGet()));

        try (ParallelSolver solver = ParallelSolver.create(SolverOptions.defaults(), 2)) {
            assertThat(solver.solveAll(endless).limit(3).map(Result::verdict))
                    .containsExactly(Verdict.NO, Verdict.YES, Verdict.NO);
        }
        assertThat(read).hasValueLessThan(1000);
    }

    @Test
    void anEndlessFlatMapIsReadOnDemand() {
        Stream<Puzzle> endless = Stream.of(EASY).flatMap(puzzle -> Stream.generate(() -> puzzle));
        try (ParallelSolver solver = ParallelSolver.create();
                Stream<Result> results = solver.solveAll(endless)) {
            assertThat(results.limit(5000)
                            .filter(result -> result.verdict() == Verdict.YES)
                            .count())
                    .isEqualTo(5000);
        }
    }

    @Test
    void aLongStreamGetsTheResultsThatSingleCallsGet() {
        Random random = new Random(2);
        List<Puzzle> some = Stream.generate(
                        () -> Boards.random(random, random.nextInt(2, 10), 8).puzzle(random.nextInt(20)))
                .limit(997)
                .toList();
        List<String> expected = some.stream()
                .map(Solver.create()::solve)
                .map(ParallelSolverTest::summary)
                .toList();
        try (ParallelSolver solver = ParallelSolver.create(SolverOptions.defaults(), 16)) {
            Iterator<Result> results = solver.solveAll(
                            Stream.generate(() -> some).limit(100).flatMap(List::stream))
                    .iterator();
            for (int index = 0; index < 100 * some.size(); index++) {
                assertThat(summary(results.next())).isEqualTo(expected.get(index % some.size()));
            }
            assertThat(results).isExhausted();
        }
    }

    private static String summary(Result result) {
        return result.verdict() + " " + result.walk().map(String::length);
    }

    @Test
    void aQuestionMayItselfAskAStreamOrABatch() {
        try (ParallelSolver solver = ParallelSolver.create(SolverOptions.defaults(), 2)) {
            assertThat(solver.askAll(Collections.nCopies(8, EASY).stream(), (inner, puzzle) -> {
                        try {
                            return solver.solveAll(Stream.of(puzzle, puzzle)).count()
                                    + solver.solveBatch(text(puzzle.toString()), OutputStream.nullOutputStream());
                        } catch (IOException failure) {
                            throw new UncheckedIOException(failure);
                        }
                    }))
                    .hasSize(8)
                    .containsOnly(3L);
        }
    }

    @Test
    void aCancelledStreamStopsReadingAndSaysSo() {
        AtomicInteger read = new AtomicInteger();
        Stream<Puzzle> endless = Stream.generate(() -> EASY.withSteps(read.incrementAndGet()));
        try (ParallelSolver solver =
                ParallelSolver.create(SolverOptions.defaults().withCancellation(() -> read.get() > 100), 2)) {
            assertThatThrownBy(() -> solver.solveAll(endless).count()).isInstanceOf(UndecidedException.class);
        }
        assertThat(read).hasValueLessThan(200);
    }

    @Test
    void aFailingSourceLosesNoEarlierResult() {
        List<Result> results = new ArrayList<>();
        Stream<Puzzle> puzzles = Stream.of("SD", "DS", "S?").map(row -> Puzzle.of(1, row));

        try (ParallelSolver solver = ParallelSolver.create()) {
            assertThatThrownBy(() -> solver.solveAll(puzzles).forEach(results::add))
                    .isInstanceOf(PuzzleFormatException.class);
        }
        assertThat(results).hasSize(2);
    }

    @Test
    void manyCallersMayShareOneSolver() {
        try (ParallelSolver solver = ParallelSolver.create(BARE_SPLIT, 3)) {
            List<CompletableFuture<Result>> calls = IntStream.range(0, 16)
                    .mapToObj(steps -> CompletableFuture.supplyAsync(
                            () -> solver.solve(Board.empty(4, 4).puzzle(steps)), task -> new Thread(task).start()))
                    .toList();

            assertThat(calls.stream()
                            .flatMap(call -> call.join().walk().stream())
                            .map(String::length))
                    .containsExactly(6, 8, 10, 12, 14);
        }
    }

    @Test
    void aBatchWritesTheLinesBeforeAFaultAndThenThrowsIt() throws IOException {
        ByteArrayOutputStream lines = new ByteArrayOutputStream();
        try (ParallelSolver solver = ParallelSolver.create()) {
            assertThat(solver.solveBatch(text(EASY + "" + EASY.withSteps(3)), lines))
                    .isEqualTo(2);
            assertThatThrownBy(() -> solver.solveBatch(text(EASY + "1 2 1\nS?\n"), lines))
                    .isInstanceOf(PuzzleFormatException.class)
                    .hasMessageStartingWith("line 4: ");
        }
        assertThat(lines.toString(UTF_8)).isEqualTo("YES\nNO\nYES\n");
    }

    @Test
    void aCancelledBatchThrowsRatherThanLookingComplete() {
        AtomicInteger polls = new AtomicInteger();
        try (ParallelSolver solver =
                ParallelSolver.create(BARE_SPLIT.withCancellation(() -> polls.incrementAndGet() > 500), 2)) {
            assertThatThrownBy(() -> solver.solveBatch(text(ENDLESS.toString()), OutputStream.nullOutputStream()))
                    .isInstanceOf(UndecidedException.class);
        }
    }

    @Test
    void closingCancelsRunningWorkAndLeavesNoThread() throws InterruptedException {
        Set<Thread> workers = ConcurrentHashMap.newKeySet();
        CountDownLatch allBusy = new CountDownLatch(4);
        ParallelSolver solver = ParallelSolver.create(
                BARE_SPLIT.withCancellation(() -> {
                    // The stream's reader looks at the signal too.
                    Thread poller = Thread.currentThread();
                    if (poller.getName().equals("tempter-worker") && workers.add(poller)) {
                        allBusy.countDown();
                    }
                    return false;
                }),
                4);
        CompletableFuture<List<Verdict>> verdicts = CompletableFuture.supplyAsync(
                () -> solver.solveAll(Stream.of(ENDLESS)).map(Result::verdict).toList());
        allBusy.await();

        solver.close();

        assertThat(workers).hasSize(4).noneMatch(Thread::isAlive);
        assertThat(verdicts.join()).containsExactly(Verdict.UNKNOWN);
        assertThatThrownBy(() -> solver.solve(EASY)).hasMessageContaining("closed");
    }

    @Test
    void closingInTheMiddleOfABatchCancelsIt() {
        ParallelSolver solver = ParallelSolver.create(SolverOptions.defaults(), 2);
        InputStream closesTheSolver = new InputStream() {
            @Override
            public int read() {
                solver.close();
                return -1;
            }
        };

        assertThatThrownBy(() -> solver.solveBatch(
                        new SequenceInputStream(closesTheSolver, text(EASY.toString())),
                        OutputStream.nullOutputStream()))
                .isInstanceOf(UndecidedException.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 1025})
    void refusesAThreadCountOutsideItsLimits(int threads) {
        assertThatThrownBy(() -> ParallelSolver.create(SolverOptions.defaults(), threads))
                .hasMessageContaining("1 to 1024");
    }

    @Test
    void anInterruptReachesASourceThatWaits() {
        Thread caller = Thread.currentThread();
        Stream<Puzzle> waiting = Stream.generate(() -> {
            caller.interrupt();
            try {
                return new SynchronousQueue<Puzzle>().take();
            } catch (InterruptedException interrupted) {
                throw new IllegalStateException(interrupted);
            }
        });
        try (ParallelSolver solver = ParallelSolver.create()) {
            assertThatThrownBy(solver.solveAll(waiting)::toList).hasCauseInstanceOf(InterruptedException.class);
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private static InputStream text(String cases) {
        return new ByteArrayInputStream(cases.getBytes(UTF_8));
    }

    @Test
    void solveBatchReadsWhatTheCommandReads() throws IOException {
        byte[] text = "1 2 1\nSD\n".getBytes(UTF_8);
        ByteArrayOutputStream lines = new ByteArrayOutputStream();
        try (ParallelSolver solver = ParallelSolver.create()) {
            solver.solveBatch(new ByteArrayInputStream(Compression.GZIP.compress(text, text.length)), lines);
        }

        assertThat(lines).hasToString("YES\n");
    }
}
