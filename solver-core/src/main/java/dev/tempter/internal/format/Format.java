package dev.tempter.internal.format;

import dev.tempter.internal.policy.Answer;

/** Writes one line for each case. Immutable, so all workers share one. */
public interface Format {
    /** The line of an answered case; the width of the maze turns the cells of a walk into moves. */
    void answer(LineBuffer out, long caseNumber, Answer answer, int columns, long nodes, long nanos);

    /** The line of a faulty case that was skipped. */
    void error(LineBuffer out, long caseNumber);
}
