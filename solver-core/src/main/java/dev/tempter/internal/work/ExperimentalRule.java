package dev.tempter.internal.work;

import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.WideGrid;

/** A pruning rule on trial. One instance serves all threads, so it must hold no state. */
public interface ExperimentalRule {
    /** Its name in {@code --rules} and in the statistics. */
    String name();

    /**
     * Whether there is certainly no walk of exactly {@code steps} steps from head to door.
     *
     * @param free the cells that the walk may pass through, without head and door
     * @param steps at least 1
     */
    boolean refutes(Grid grid, long free, long head, long door, int steps);

    /** A rule that judges boards of more than 64 cells too. */
    interface Wide extends ExperimentalRule {
        /**
         * As for a word board.
         *
         * @param usable the free cells with head and door, which are bits of it; not to be changed
         */
        boolean refutes(WideGrid grid, long[] usable, int head, int door, int steps);
    }

    /** A rule with the switch that the register gave it. */
    record Registered(Technique technique, ExperimentalRule rule) {}
}
