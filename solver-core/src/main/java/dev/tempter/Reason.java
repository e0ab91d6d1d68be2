package dev.tempter;

/** Why work on a puzzle ended without an answer. A later version may have more reasons. */
public enum Reason {
    /** The time limit was reached. */
    TIMEOUT,
    /** The limit on nodes was reached. */
    NODES,
    /** The work was cancelled, or its solver was closed. */
    CANCELLED,
    /** The puzzle needs more memory than its budget, which is half of the Java heap. */
    MEMORY,
    /** The puzzle must be swept, and its maze is too wide for that. */
    WIDTH
}
