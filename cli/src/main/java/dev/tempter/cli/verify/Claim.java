package dev.tempter.cli.verify;

import org.jspecify.annotations.Nullable;

/**
 * What one line of a result file says.
 *
 * @param verdict YES, NO, UNKNOWN or ERROR; empty if the line is no result
 * @param longest for a line from {@code longest}, the steps that it states, or -1 for none; otherwise null
 * @param walk empty if there is none
 * @param stage empty if it is not stated
 * @param caseNumber 0 if it is not stated
 */
record Claim(long line, String verdict, @Nullable Integer longest, String walk, String stage, long caseNumber) {}
