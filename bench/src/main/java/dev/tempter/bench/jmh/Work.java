package dev.tempter.bench.jmh;

import dev.tempter.Verdict;
import dev.tempter.internal.policy.Policy;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The nodes behind a benchmark, which JMH reports as a second rate: time per node. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.OPERATIONS)
public class Work {
    public long nodes;

    @Setup(Level.Iteration)
    public void clear() {
        nodes = 0;
    }

    /** Solves a batch of the pool's puzzles; returns how many have a walk. */
    int solve(Puzzles puzzles, Policy policy) {
        int walks = 0;
        for (int solved = 0; solved < Puzzles.BATCH; solved++) {
            puzzles.advance();
            walks += policy.solve(puzzles.open(), puzzles.header(), false).verdict() == Verdict.YES ? 1 : 0;
            nodes += policy.meter().nodes();
        }
        return walks;
    }
}
