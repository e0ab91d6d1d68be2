package dev.tempter.spark.input;

/** The user's files or options are at fault. The message names the place and the cause. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInput(String message) {
        super(message);
    }
}
