package dev.tempter.internal.read;

/** What is known to follow a stretch of text. */
public enum Ending {
    /** Anything, so the last token or line may be incomplete. */
    UNKNOWN,
    /** What looks like the beginning of a case; in the judge's form, a number after a separator. */
    CUT,
    /** Nothing: the input ends here. */
    END_OF_INPUT
}
