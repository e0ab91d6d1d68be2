package dev.tempter.internal.search;

import dev.tempter.internal.board.Walk;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Outcome;

/** A puzzle ready to be searched, on any thread and by many at once. */
public interface SearchJob {
    /**
     * Searches a share of the tree. A walk that ends within the prefix depth belongs to every share.
     *
     * @param walk receives the walk that is found
     */
    Outcome search(Prefixes share, Meter meter, Walk walk);

    /** A depth that gives at least so many prefixes and not many more, or at which the tree ends. */
    default int depthFor(long prefixes, Meter meter) {
        Walk unused = new Walk();
        int depth = 0;
        for (long found = 1; ; ) {
            // A pruned tree seldom doubles with a move, so this many more moves seldom overshoot.
            depth += Math.max(1 + depth / 4, Long.SIZE - Long.numberOfLeadingZeros(prefixes / found));
            Prefixes.Census census = new Prefixes.Census(depth);
            if (search(census, meter, unused) != Outcome.REFUTED || census.count() == 0 || census.count() >= prefixes) {
                return depth;
            }
            found = census.count();
        }
    }
}
