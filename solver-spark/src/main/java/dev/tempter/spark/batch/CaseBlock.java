package dev.tempter.spark.batch;

import java.io.Serializable;
import java.util.Comparator;
import org.agrona.collections.Hashing;

/**
 * Consecutive cases of one range, shared out among the tasks and merged again. Blocks sort in input order.
 *
 * @param firstCase counted from 1 in the file
 */
record CaseBlock(int range, String file, long firstCase, int cases) implements Comparable<CaseBlock>, Serializable {
    private static final Comparator<CaseBlock> INPUT_ORDER =
            Comparator.comparingInt(CaseBlock::range).thenComparingLong(CaseBlock::firstCase);

    /**
     * The task that gets a case. Each round gives every task one, which spreads a run of hard cases evenly, and begins
     * with a task picked by a hash, so that hard cases at regular intervals are spread too.
     */
    int taskOf(int index, int tasks) {
        int firstTask = Hashing.hash((firstCase + index / tasks) * 31 + range);
        return Math.floorMod((long) firstTask + index, tasks);
    }

    @Override
    public int compareTo(CaseBlock other) {
        return INPUT_ORDER.compare(this, other);
    }
}
