package dev.tempter;

/** The exact method for puzzles that the rules and the stretch leave open. All give the same verdicts. */
public enum Engine {
    /** Chooses among the others, case by case. */
    AUTO,
    /** Depth-first search, on one thread a puzzle. */
    SEARCH,
    /** The same search, shared out among a parallel solver's threads by the walks of its first moves. */
    SPLIT,
    /** Frontier dynamic programming, whose cost depends on the maze's width. */
    SWEEP
}
