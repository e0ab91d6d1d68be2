package dev.tempter.internal.methods;

import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Inquiry;
import dev.tempter.internal.chain.Method;
import dev.tempter.internal.chain.Turn;
import dev.tempter.internal.sweep.near.NearWalks;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Technique;

/**
 * Counts or numbers the walks of the wanted lengths as {@link NearWalks}. Their states multiply with every two spare steps, by
 * a factor that the walls decide. So unless there are very few such steps, two small counts first give an estimate.
 */
public final class CountShortWalks implements Method {
    private static final int FEW_SPARE_STEPS = 6;

    /** For a cell and a spare step: the estimate before the trials, which are not worth making while a rival is cheaper. */
    private static final double FIRST_GUESS = 50;

    private double estimate;

    @Override
    public double estimate(Inquiry inquiry, Block block) {
        int spare = inquiry.wanted(block).max() - block.possible().min();
        return estimate > 0 ? estimate : FIRST_GUESS * spare * block.board().openCells();
    }

    @Override
    public boolean run(Turn turn) {
        Lengths wanted = turn.wanted();
        int shortest = turn.block().possible().min();
        int spare = wanted.max() - shortest;
        if (spare > NearWalks.MOST_SPARE_STEPS || !turn.settings().has(Technique.DISTANCE)) {
            return false;
        }
        NearWalks near = new NearWalks(turn.board(), turn.lease(), turn.threads());
        if (spare > FEW_SPARE_STEPS && estimate == 0 && !turn.last()) {
            double fewer = nodes(near, shortest + FEW_SPARE_STEPS - 2, turn.meter());
            double few = nodes(near, shortest + FEW_SPARE_STEPS, turn.meter());
            double nodes = few * Math.pow(few / fewer, (spare - FEW_SPARE_STEPS) / 2.0);
            estimate = turn.meter().isSpent() ? 0 : nodes;
            return true;
        }
        boolean numbered = turn.inquiry().question() == Question.WALKS;
        return turn.hasToCountAgain(near.count(wanted.min(), wanted.max(), numbered, turn.meter()));
    }

    private static long nodes(NearWalks near, int steps, Meter meter) {
        long before = meter.nodes();
        near.count(steps, steps, false, meter);
        return meter.nodes() - before;
    }
}
