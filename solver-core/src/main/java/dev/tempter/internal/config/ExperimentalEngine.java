package dev.tempter.internal.config;

import dev.tempter.internal.board.Grid;
import dev.tempter.internal.board.Walk;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Outcome;
import dev.tempter.internal.work.Stage;

/** An engine on trial. One instance serves all threads, so it must hold no state. */
public interface ExperimentalEngine {
    /** Its name in {@code --engine} and in the statistics. */
    String name();

    /**
     * Decides a puzzle that the rules and the stretch in use have left open.
     *
     * @param free the cells that the walk may pass through, without start and door
     * @param steps from 1 to 63
     * @param meter to be ticked once a node; when it says stop, return {@link Outcome#ABORTED}
     * @param walk receives the cells of the walk that is found
     */
    Outcome solve(Grid grid, long free, long start, long door, int steps, Meter meter, Walk walk);

    /** An engine with the stage that the register gave it. */
    record Registered(Stage stage, ExperimentalEngine engine) {}
}
