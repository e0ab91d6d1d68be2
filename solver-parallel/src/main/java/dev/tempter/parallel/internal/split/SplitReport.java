package dev.tempter.parallel.internal.split;

import dev.tempter.internal.work.Outcome;
import java.util.List;

/**
 * How one split went.
 *
 * @param depth the k that was used
 * @param prefixes how many prefixes were searched, wholly or in part
 * @param taskNodes the nodes of each task that took part
 * @param winnerNodes the nodes of the task that found the walk, or 0
 * @param stopDelayNanos from the flag being raised to the last task stopping, or 0 if it never was
 */
public record SplitReport(
        Outcome outcome, int depth, long prefixes, List<Long> taskNodes, long winnerNodes, long stopDelayNanos) {}
