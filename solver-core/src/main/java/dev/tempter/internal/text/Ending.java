package dev.tempter.internal.text;

/** What is known to follow a stretch of text. */
public enum Ending {
    /** Anything, so the last token or line may be incomplete. */
    UNKNOWN,
    /** A number, after the separator with which the stretch ends. */
    NUMBER,
    /** Nothing: the input ends here. */
    END_OF_INPUT
}
