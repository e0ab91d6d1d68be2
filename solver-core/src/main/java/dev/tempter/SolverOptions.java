package dev.tempter;

import dev.tempter.internal.library.PolicySolver;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * Immutable options for a solver. None of them can turn YES into NO or back; the limits can make either unknown. Start
 * from {@link #defaults}: a solver accepts no other implementation.
 */
public interface SolverOptions {
    /** {@return the automatic engine, every standard technique and no limits} */
    static SolverOptions defaults() {
        return PolicySolver.DEFAULT_OPTIONS;
    }

    /**
     * {@return these options with another engine}
     *
     * @param engine the engine
     */
    SolverOptions withEngine(Engine engine);

    /**
     * {@return these options with other techniques} The names of experimental rules may change in any version.
     *
     * @param list such as {@code none}, {@code parity,manhattan} or {@code default,-blocks}
     * @throws IllegalArgumentException if a name is unknown
     */
    SolverOptions withRules(String list);

    /**
     * {@return these options with a fixed number of moves in each prefix of a split} Only a parallel solver splits.
     *
     * @param moves that number, or 0 to have it chosen from the threads and the maze
     */
    SolverOptions withSplitDepth(int moves);

    /**
     * {@return these options with a time limit}
     *
     * @param limit for each puzzle, from when work on it starts
     */
    SolverOptions withTimeout(Duration limit);

    /**
     * {@return these options with a limit on work}
     *
     * @param limit the nodes for each puzzle, over all threads
     */
    SolverOptions withMaxNodes(long limit);

    /**
     * {@return these options with a way to cancel}
     *
     * @param cancelled polled often and from many threads, like {@code AtomicBoolean::get}; while it is true, any
     *     puzzle that is not answered at once ends as unknown
     */
    SolverOptions withCancellation(BooleanSupplier cancelled);
}
