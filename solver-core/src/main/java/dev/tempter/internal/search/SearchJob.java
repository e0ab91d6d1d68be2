package dev.tempter.internal.search;

import dev.tempter.internal.board.Walk;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Outcome;

/** A puzzle ready to be searched, any number of times. */
public interface SearchJob {
    /** Begins a search that remembers nothing of earlier ones. A thread must end one before it begins the next. */
    Searcher begin(Meter meter);

    /** Searches below each prefix in turn, on this thread; {@code walk} receives the walk that is found. */
    default Outcome search(Prefixes share, Meter meter, Walk walk) {
        Searcher searcher = begin(meter);
        for (Prefix prefix : share.list()) {
            Outcome outcome = meter.poll() ? Outcome.ABORTED : searcher.search(prefix, walk);
            if (outcome != Outcome.REFUTED) {
                return outcome;
            }
        }
        return share.outcome();
    }
}
