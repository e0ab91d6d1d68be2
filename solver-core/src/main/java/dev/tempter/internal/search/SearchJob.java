package dev.tempter.internal.search;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.work.Meter;

/** A puzzle ready to be searched, any number of times. */
public interface SearchJob {
    /** Begins a search that remembers nothing of earlier ones. A thread must end one before it begins the next. */
    Searcher begin(Meter meter);

    /** Searches below each prefix in turn, on this thread; {@code walk} receives the walk that is found. */
    default Verdict search(Prefixes share, Meter meter, Walk walk) {
        Searcher searcher = begin(meter);
        for (Prefix prefix : share.list()) {
            Verdict verdict = meter.poll() ? Verdict.UNKNOWN : searcher.search(prefix, walk);
            if (verdict != Verdict.NO) {
                return verdict;
            }
        }
        return share.verdict();
    }
}
