package dev.tempter.parallel.internal.batch;

import static java.util.Collections.singletonList;
import static java.util.Objects.requireNonNull;

import dev.tempter.Puzzle;
import dev.tempter.PuzzleFormatException;
import dev.tempter.Reason;
import dev.tempter.Result;
import dev.tempter.Solver;
import dev.tempter.SolverOptions;
import dev.tempter.UndecidedException;
import dev.tempter.internal.library.PolicySolver;
import dev.tempter.internal.read.Fault;
import dev.tempter.internal.read.Forms;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Limits;
import dev.tempter.parallel.ParallelSolver;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.OrderedMap;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.pool.PulledStream;
import dev.tempter.parallel.internal.split.PoolWorkers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The core's solver with a pool behind it. */
public final class PooledSolver extends PolicySolver implements ParallelSolver {
    /** Puzzles, or groups of them, in flight for each thread: enough to ride out a slow one at the head of a stream. */
    private static final int WINDOW_PER_THREAD = 64;

    private final Pool pool;
    private final Settings settings;
    private final Limits.Flag closing;
    private final PoolWorkers workers;

    /** Not a mere field, since threads keep it in their scratch memory, which must not keep this solver. */
    private final Limits.Flag closed;

    public PooledSolver(SolverOptions options, int threads) {
        this(Settings.of(options), new PoolWorkers(new Pool(threads)), new Limits.Flag());
    }

    private PooledSolver(Settings chosen, PoolWorkers workers, Limits.Flag closed) {
        super((PolicySolver) Solver.create(chosen), workers, closed);
        this.workers = workers;
        this.closed = closed;
        pool = workers.pool();
        closing = new Limits.Flag(chosen.limits().cancelled());
        settings = chosen.withCancellation(closing);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Raising a flag cannot fail.
    public <R> CompletableFuture<R> askAsync(Puzzle puzzle, BiFunction<Solver, Puzzle, R> question) {
        requireOpen();
        requireNonNull(puzzle, "puzzle");
        requireNonNull(question, "question");
        CompletableFuture<R> answer = new CompletableFuture<>();
        Limits.Flag unwanted = new Limits.Flag(closed);
        PolicySolver own = new PolicySolver(this, workers, unwanted);
        answer.whenComplete((result, failure) -> unwanted.raise());
        // It does not start on a future that is done already.
        return answer.completeAsync(() -> question.apply(own, puzzle), pool::start);
    }

    @Override
    public Stream<Result> solveAll(Stream<Puzzle> puzzles) {
        // The sweep bounds the time of a word board.
        Predicate<Puzzle> isQuick = puzzle -> settings.sweeps() && puzzle.rows() * puzzle.columns() <= Long.SIZE;
        return inOrder(puzzles, isQuick, PolicySolver::solveTogether);
    }

    @Override
    public <R> Stream<R> askAll(Stream<Puzzle> puzzles, BiFunction<Solver, Puzzle, R> question) {
        return inOrder(puzzles, puzzle -> false, (own, one) -> singletonList(question.apply(own, one.get(0))));
    }

    private <R> Stream<R> inOrder(
            Stream<Puzzle> puzzles, Predicate<Puzzle> isQuick, BiFunction<PolicySolver, List<Puzzle>, List<R>> work) {
        requireOpen();
        Limits.Flag unwanted = new Limits.Flag(closed);
        PolicySolver own = new PolicySolver(this, workers, unwanted);
        PulledStream<Puzzle> source = new PulledStream<>(puzzles.map(this::unlessCancelled));
        OrderedMap<Puzzle, R> answers = new OrderedMap<>(
                source, isQuick, group -> work.apply(own, group), pool, WINDOW_PER_THREAD * pool.size());
        Runnable stopReading = source.endWith(answers);
        return StreamSupport.stream(answers, false).onClose(() -> {
            stopReading.run();
            // An answer that is lazy itself, such as a stream of walks, outlives a stream that was read to its end.
            if (answers.abandon()) {
                unwanted.raise();
            }
            puzzles.close();
        });
    }

    /** A stream that merely ended would look complete. */
    private Puzzle unlessCancelled(Puzzle puzzle) {
        if (closing.getAsBoolean()) {
            throw new UndecidedException(Reason.CANCELLED);
        }
        return puzzle;
    }

    @Override
    public long solveBatch(InputStream cases, OutputStream results) throws IOException {
        requireOpen();
        if (pool.ownsCurrentThread()) {
            // All the pool's threads may be waiting like this one, so it lends its place to a new thread.
            try (PooledSolver own = new PooledSolver(settings, 1)) {
                return own.solveBatch(cases, results);
            }
        }
        List<Fault> faults = new ArrayList<>();
        Sink sink = new Sink() {
            @Override
            public void accept(Delivery delivery) throws IOException {
                delivery.writeTo(results);
                faults.addAll(delivery.faults());
            }

            @Override
            public void idle() throws IOException {
                results.flush();
            }
        };
        Input input = Input.ofStream("cases", cases).recognisedBy(Forms.USUAL.recogniser(Forms.NO_MAPS));
        Pipeline.End end = new Pipeline(pool, Job.solve(settings)).run(input, ResumePoint.START, sink);
        results.flush();
        if (!faults.isEmpty()) {
            throw new PuzzleFormatException(faults.get(0).line(), faults.get(0).detail());
        }
        if (end.reason() == Pipeline.Cause.CANCELLED) {
            throw new UndecidedException(Reason.CANCELLED);
        }
        return end.resumePoint().answered();
    }

    @Override
    public void close() {
        closed.raise();
        closing.raise();
        pool.close();
    }

    @Override
    protected void requireOpen() {
        if (closed.getAsBoolean()) {
            throw new IllegalStateException("the solver is closed");
        }
    }
}
