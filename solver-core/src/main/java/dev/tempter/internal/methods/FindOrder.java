package dev.tempter.internal.methods;

import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Inquiry;
import dev.tempter.internal.chain.Method;
import dev.tempter.internal.chain.Turn;

/** Proves nothing itself, but looks for an order of the cells that makes the block's wide sweep cheaper. */
public final class FindOrder implements Method {
    /** A node is a region of the search. */
    private static final double NANOS_PER_REGION = 1000;

    @Override
    public double nanosPerNode(Inquiry inquiry, Block block) {
        return NANOS_PER_REGION;
    }

    @Override
    public double estimate(Inquiry inquiry, Block block) {
        return NANOS_PER_REGION * block.sweep().regionsOfNextSearch();
    }

    @Override
    public boolean isSure() {
        return true;
    }

    @Override
    public boolean run(Turn turn) {
        return turn.block().sweep().improveOrder(turn.lease(), turn.threads(), turn.meter());
    }
}
