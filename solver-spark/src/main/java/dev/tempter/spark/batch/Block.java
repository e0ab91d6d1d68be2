package dev.tempter.spark.batch;

import java.io.Serializable;
import java.util.Comparator;
import org.agrona.collections.Hashing;

/**
 * Consecutive cases of one passage, which are dealt out to the hands and gathered again. Blocks sort in input order.
 *
 * @param firstCase counted from 1 in the file
 */
record Block(int passage, String file, long firstCase, int cases) implements Comparable<Block>, Serializable {
    private static final Comparator<Block> INPUT_ORDER =
            Comparator.comparingInt(Block::passage).thenComparingLong(Block::firstCase);

    /**
     * The hand that gets a case. Each round gives every hand one, which spreads a run of hard cases evenly, and begins
     * with a hand picked by a hash, so that hard cases at regular intervals are spread too.
     */
    int handOf(int index, int hands) {
        int opener = Hashing.hash((firstCase + index / hands) * 31 + passage);
        return Math.floorMod((long) opener + index, hands);
    }

    @Override
    public int compareTo(Block other) {
        return INPUT_ORDER.compare(this, other);
    }
}
