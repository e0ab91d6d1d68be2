package dev.tempter.internal.read;

/** Where in a file the reader is, which says what may come next. */
public enum Phase {
    /** At the very start: a title or a count may come. */
    OPENING,
    /** After a title, which must be followed by cases. */
    TITLED,
    /** Between cases. */
    CASES,
    /** Between cases, in a form with grids that need no header: straight after one that had, where no row may follow. */
    BELOW_GRID,
    /** Between two matrices in a list of them. */
    IN_LIST,
    /** After {@code 0 0 0}. */
    ENDED
}
