package dev.tempter.internal.work;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Walk;

/** An engine on trial. One instance serves all threads, so it must hold no state. */
public interface ExperimentalEngine {
    /** Its name in {@code --engine} and in the statistics. */
    String name();

    /**
     * Decides a puzzle that the rules and the stretch in use have left open.
     *
     * @param free the cells that the walk may pass through, without start and door
     * @param steps from 1 to 63
     * @param meter to be ticked once a node; when it says stop, return {@link Verdict#UNKNOWN}
     * @param walk receives the cells of the walk that is found
     */
    Verdict solve(Grid grid, long free, long start, long door, int steps, Meter meter, Walk walk);

    /** An engine with the stage that the register gave it. */
    record Registered(Stage stage, ExperimentalEngine engine) {}
}
