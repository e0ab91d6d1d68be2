package dev.tempter.internal.methods;

import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Inquiry;
import dev.tempter.internal.chain.Method;
import dev.tempter.internal.chain.Turn;
import dev.tempter.internal.sweep.dense.DenseSweep;
import dev.tempter.internal.work.Question;
import org.jspecify.annotations.Nullable;

/** Counts by a dense sweep. While it has a rival, its first run only plans that, after which its time and memory are known. */
public final class CountDensely implements Method {
    /** Planning takes as long as so many nodes. */
    private static final double PLANNING = 150_000;

    private @Nullable DenseSweep sweep;

    @Override
    public double estimate(Inquiry inquiry, Block block) {
        return sweep == null ? PLANNING : sweep.cost();
    }

    @Override
    public boolean isSure() {
        return true;
    }

    @Override
    public boolean run(Turn turn) {
        if (sweep == null) {
            boolean byLength = turn.inquiry().question() != Question.COUNT_TOTAL;
            long room = turn.settings().memory().room();
            sweep = DenseSweep.best(
                    turn.board(), turn.wanted().min(), turn.wanted().max(), byLength, room);
            if (sweep == null || !turn.last()) {
                return sweep != null;
            }
        }
        return turn.hasToCountAgain(sweep.count(turn.lease(), turn.threads(), turn.meter()));
    }
}
