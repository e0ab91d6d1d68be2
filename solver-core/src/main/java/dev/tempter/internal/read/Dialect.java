package dev.tempter.internal.read;

/**
 * How a file is read.
 *
 * @param strict only the judge's layout, with the terminator
 * @param concatenated cases may follow a terminator
 * @param keepGoing a faulty case is noted and skipped, where its extent is clear
 * @param interactive nothing is read after a terminator
 */
public record Dialect(boolean strict, boolean concatenated, boolean keepGoing, boolean interactive) {
    public static final Dialect DEFAULT = new Dialect(false, false, false, false);
}
