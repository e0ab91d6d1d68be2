package dev.tempter.internal.read;

/** Where in a file the reader is, which says what may come next. Checkpoints store these names. */
public enum Phase {
    /** At the very start: a count may come. */
    OPENING,
    /** After a title, which must be followed by cases. */
    TITLED,
    /** Between cases, where one of any kind may come. */
    CASES,
    /** Straight after a grid under a header {@code N M}, where a row would be one too many. */
    BELOW_GRID,
    /** Between cases, of which the latest had the judge's header {@code N M T}, so that a terminator is due. */
    JUDGE,
    /** Straight after such a case, where a row would be one too many. */
    BELOW_JUDGE,
    /** Between two matrices in a list of them. */
    IN_LIST,
    /** After {@code 0 0 0}. */
    ENDED;

    /** The phase after a line that holds nothing. */
    Phase afterGap() {
        return this == BELOW_JUDGE ? JUDGE : this == BELOW_GRID ? CASES : this;
    }

    boolean isOpening() {
        return this == OPENING || this == TITLED;
    }

    boolean isBelowRows() {
        return this == BELOW_JUDGE || this == BELOW_GRID;
    }

    boolean isJudges() {
        return this == BELOW_JUDGE || this == JUDGE;
    }
}
