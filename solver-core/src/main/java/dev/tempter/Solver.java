package dev.tempter;

import dev.tempter.internal.library.PolicySolver;
import java.math.BigInteger;
import java.util.List;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Answers questions about puzzles. A solver from {@link #create} works on the calling thread. Any
 * number of threads may share it; it keeps scratch memory for each. An interrupt does not stop it; a
 * {@linkplain SolverOptions#withCancellation signal} does.
 *
 * <pre>{@code
 * Result result = Solver.create().solve(Puzzle.of(5, "S.X.", "..X.", "...D"));
 * }</pre>
 */
public interface Solver {
    /** {@return a single-threaded solver with the default options} */
    static Solver create() {
        return create(SolverOptions.defaults());
    }

    /**
     * {@return a single-threaded solver}
     *
     * @param options its engine, techniques and limits
     */
    static Solver create(SolverOptions options) {
        return new PolicySolver(Puzzle::maze, options);
    }

    /**
     * {@return whether there is a walk of exactly T steps, and one such walk}
     *
     * @param puzzle the maze and T
     */
    Result solve(Puzzle puzzle);

    /**
     * {@return every number of steps that has a walk, ascending}
     *
     * @param puzzle the maze; its T is ignored
     * @throws UndecidedException past a limit, or if the engine is the sweep and the maze is too wide for it
     */
    int[] lengths(Puzzle puzzle);

    /**
     * {@return the longest walk; past a limit, the longest found and a bound}
     *
     * @param puzzle the maze; its T is ignored
     */
    LongestWalk longest(Puzzle puzzle);

    /**
     * {@return the exact number of walks of T steps} Counting chooses its own methods, whatever the engine.
     *
     * @param puzzle the maze and T
     * @throws UndecidedException past a limit, or if the maze is too wide to sweep
     */
    BigInteger count(Puzzle puzzle);

    /**
     * {@return the exact number of walks for each number of steps that has any}
     *
     * @param puzzle the maze; its T is ignored
     * @throws UndecidedException past a limit, or if the maze is too wide to sweep
     */
    SortedMap<Integer, BigInteger> countByLength(Puzzle puzzle);

    /**
     * {@return the exact number of walks of all lengths together} It reaches wider mazes than {@link #countByLength}.
     *
     * @param puzzle the maze; its T is ignored
     * @throws UndecidedException past a limit, or if the maze is too wide to sweep
     */
    BigInteger total(Puzzle puzzle);

    /**
     * {@return every walk of T steps once, as letters from {@code UDLR}} The stream is lazy, takes little memory however
     * many walks there are, and need not be closed. Its work is done by the thread that reads it, in an order that is the
     * same in every run. The limits apply to all that work together; past one, the stream ends by throwing {@link
     * UndecidedException}.
     *
     * @param puzzle the maze and T
     */
    Stream<String> walks(Puzzle puzzle);

    /**
     * {@return walks of T steps, drawn independently and exactly uniformly; none if there is no walk}
     *
     * @param puzzle the maze and T
     * @param count how many, from 0; more draws with the same seed begin with the same walks
     * @param seed fixes the draws within one version of Tempter
     * @throws UndecidedException past a limit, or if the maze is too wide to sweep
     */
    List<String> sample(Puzzle puzzle, int count, long seed);

    /**
     * {@return a solver with changed options, such as the limits for one call} It uses any threads of this one, which
     * itself stays as it is, and it needs no closing.
     *
     * <pre>{@code
     * solver.with(options -> options.withTimeout(Duration.ofSeconds(1))).solve(puzzle);
     * }</pre>
     *
     * @param change is given this solver's options
     */
    Solver with(UnaryOperator<SolverOptions> change);
}
