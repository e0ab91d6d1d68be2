package dev.tempter.internal.api;

import dev.tempter.internal.config.Settings;
import dev.tempter.internal.search.Workers;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * What the API's options also are, so that another module can put its threads behind a solver.
 *
 * @param <S> the API's solver
 * @param <P> its puzzle
 * @param <R> its result
 */
public interface Adapter<S, P, R> {
    Settings settings();

    /** A solver that any number of threads may share. The flag cancels its work, whatever options it is given later. */
    S solver(Workers workers, BooleanSupplier flag);

    /** Has a solver from {@link #solver} sift some puzzles together, and then solve the rest. */
    List<R> solveTogether(S solver, List<P> puzzles);
}
