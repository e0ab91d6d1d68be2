package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.read.Position;

/**
 * How far an input has been answered, and where a later run can take it up.
 *
 * @param position a place at or before the first case with no line
 * @param answered how many cases of the input have their lines
 */
public record ResumePoint(Position position, long answered) {
    public static final ResumePoint START = new ResumePoint(Position.START, 0);
}
