package dev.tempter;

import dev.tempter.internal.search.Workers;
import java.math.BigInteger;
import java.util.SortedMap;

/**
 * Answers questions about puzzles. A solver from {@link #create} works on the calling thread. Any
 * number of threads may share it; it keeps scratch memory for each.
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
        return new PolicySolver(Options.of(options).settings(), Workers.ALONE);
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
     * {@return the exact number of walks of T steps} Counting always sweeps, whatever the engine.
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
}
