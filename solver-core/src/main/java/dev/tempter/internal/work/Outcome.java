package dev.tempter.internal.work;

/** How the work on a question ended. Only {@link #REFUTED} proves anything about what was not found. */
public enum Outcome {
    FOUND("YES"),
    REFUTED("NO"),
    ABORTED("UNKNOWN");

    private final String verdict;

    Outcome(String verdict) {
        this.verdict = verdict;
    }

    public static Outcome of(boolean found) {
        return found ? FOUND : REFUTED;
    }

    /** The word that users see. */
    public String verdict() {
        return verdict;
    }
}
