package dev.tempter;

/** A question has no answer because a limit was reached or the work was cancelled. */
public final class UndecidedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /**
     * Creates one.
     *
     * @param reason what ended the work
     */
    public UndecidedException(String reason) {
        super(reason);
    }
}
