package dev.tempter.parallel;

import dev.tempter.Puzzle;
import dev.tempter.PuzzleFormatException;
import dev.tempter.Result;
import dev.tempter.Solver;
import dev.tempter.SolverOptions;
import dev.tempter.UndecidedException;
import dev.tempter.parallel.internal.batch.PooledSolver;
import dev.tempter.parallel.internal.pool.Pool;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * A {@link Solver} with a pool of threads. A hard puzzle is shared among them; a stream or batch is spread over them.
 * It may be called from several threads at once, and is for calling, not for implementing.
 */
public interface ParallelSolver extends Solver, AutoCloseable {
    /** {@return a solver with the default options and a thread for each available processor} */
    static ParallelSolver create() {
        return create(SolverOptions.defaults(), Pool.defaultThreads());
    }

    /**
     * {@return a solver that must be closed after use}
     *
     * @param options its engine, techniques and limits
     * @param threads from 1 to 1,024
     */
    static ParallelSolver create(SolverOptions options, int threads) {
        return new PooledSolver(options, threads);
    }

    /**
     * {@return the results, in the order of the puzzles}
     *
     * @param puzzles read as for {@link #askAll}; it may be endless
     */
    default Stream<Result> solveAll(Stream<Puzzle> puzzles) {
        return askAll(puzzles, Solver::solve);
    }

    /**
     * {@return the answers to any question, in the order of the puzzles} Closing the stream stops the work on puzzles that were
     * read ahead. Once the solver is cancelled or closed, no more are read, and if any
     * are left, the stream ends by throwing {@link UndecidedException}.
     *
     * @param <R> the type of an answer
     * @param puzzles read only while the caller waits for an answer, and a bounded number ahead, so it must not wait
     *     for one; if its size is unknown, another thread does that reading, and gets the caller's interrupts
     * @param question such as {@code Solver::count}; it runs on the pool, and what it throws comes out of the stream
     */
    <R> Stream<R> askAll(Stream<Puzzle> puzzles, BiFunction<Solver, Puzzle, R> question);

    /**
     * {@return the answer to any question, which is worked out on the pool while the caller goes on} Cancelling the
     * future stops the work, and so does completing it in any other way, as {@code orTimeout} does. Cancelling a stage
     * that depends on it does not.
     *
     * @param <R> the type of the answer
     * @param puzzle the maze and T
     * @param question such as {@code Solver::solve}; the solver that it is given is good only until it returns, and what
     *     it throws completes the future. It holds a thread of the pool, so it must not wait for another such future
     */
    <R> CompletableFuture<R> askAsync(Puzzle puzzle, BiFunction<Solver, Puzzle, R> question);

    /**
     * Reads cases as text and writes a line for each: {@code YES}, {@code NO} or {@code UNKNOWN}. This is the fastest
     * way through a large batch, since it makes no object for a case. Neither stream is closed. If it ends early
     * while {@code cases} is blocked in a read, a daemon thread stays in that read until it returns.
     *
     * @param cases whatever {@code tempter solve} reads with no options, compressed or not; zstd needs zstd-jni
     * @param results where the lines go
     * @return the number of lines written
     * @throws PuzzleFormatException at a fault in the text, once all earlier cases have their lines
     * @throws UndecidedException if cancelled, once the lines so far are written
     * @throws IOException if either stream fails, or an archive is corrupt
     */
    long solveBatch(InputStream cases, OutputStream results) throws IOException;

    /**
     * Cancels any work still running, and returns once the pool's threads have ended. Called on one of them, as from a
     * future's callback, it does not wait.
     */
    @Override
    void close();
}
