package dev.tempter.internal.search;

/** How a search ended. Only {@link #REFUTED} proves anything about what it did not find. */
public enum Outcome {
    FOUND,
    REFUTED,
    ABORTED
}
