package dev.tempter.internal.work;

/** Why work on a case ended without an answer. */
public enum Stop {
    TIMEOUT("the time limit was reached"),
    NODES("the node limit was reached"),
    CANCELLED("cancelled"),
    MEMORY("the case needs more memory than its budget"),
    WIDTH("the maze is too wide to sweep"),
    /** Another task of the same split ended the race. Never the reason for a whole case. */
    FLAG("another task finished first");

    private final String reason;

    Stop(String reason) {
        this.reason = reason;
    }

    /** For the user. One about memory also gives the budget, and how to raise it. */
    public String reason() {
        return this == MEMORY ? reason + MemoryBudget.SHARED.advice() : reason;
    }
}
