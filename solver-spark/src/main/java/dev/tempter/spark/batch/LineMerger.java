package dev.tempter.spark.batch;

import java.util.Iterator;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/** Merges shares, sorted by block, into each block's lines in input order, less the last line end. */
record LineMerger(Iterator<Tuple2<CaseBlock, AnsweredShare>> shares, LongAccumulator unknown)
        implements Iterator<String> {
    @Override
    public boolean hasNext() {
        return shares.hasNext();
    }

    @Override
    public String next() {
        AnsweredShare first = shares.next()._2();
        String[] lines = new String[first.block().cases()];
        for (int placed = place(first, lines); placed < lines.length; ) {
            placed += place(shares.next()._2(), lines);
        }
        return String.join("\n", lines);
    }

    /** Returns how many lines the share has. */
    private int place(AnsweredShare share, String[] lines) {
        Iterator<String> own = share.lines().lines().iterator();
        for (int index : share.indices()) {
            lines[index] = own.next();
        }
        unknown.add(share.unknown());
        return share.indices().length;
    }
}
