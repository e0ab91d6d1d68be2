package dev.tempter.internal.api;

import dev.tempter.internal.config.Settings;
import dev.tempter.internal.search.Workers;

/**
 * What the API's options also are, so that another module can put its threads behind a solver.
 *
 * @param <S> the API's solver
 */
public interface Adapter<S> {
    Settings settings();

    /** A solver that any number of threads may share. */
    S solver(Settings settings, Workers workers);
}
