package dev.tempter.parallel.internal.split;

import dev.tempter.internal.search.WideTable;
import dev.tempter.internal.search.WordTable;
import java.util.concurrent.atomic.AtomicLong;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** Two threads enter positions in a shared table, each of which is half the other's. */
@JCStressTest
@Outcome(id = "false, false", expect = Expect.ACCEPTABLE, desc = "No position matches one that nobody entered.")
@Outcome(expect = Expect.FORBIDDEN, desc = "A torn or foreign entry was taken for a position.")
@State
public class TableStress {
    private static final WordTable WORDS = WordTable.forNewSearch();
    private static final WideTable WIDE = new WideTable();
    private static final AtomicLong KEYS = new AtomicLong();

    /** New in every run, while the tables fill up, so that the two threads keep overwriting each other's slots. */
    private final long key = KEYS.addAndGet(2);

    @Actor
    public void first(ZZ_Result result) {
        result.r1 = enters(key, 1) || enters(key + 1, 2);
    }

    @Actor
    public void second(ZZ_Result result) {
        result.r2 = enters(key, 2) || enters(key + 1, 1);
    }

    private static boolean enters(long free, int head) {
        return WORDS.enter(free, head, 9) || WIDE.enter(new long[] {free, head}, 0, 9);
    }
}
