package dev.tempter.internal.methods;

import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Inquiry;
import dev.tempter.internal.chain.Method;
import dev.tempter.internal.chain.Turn;

/** Proves nothing itself, but looks for an order of the cells that makes the block's wide sweep cheaper. */
public final class FindOrder implements Method {
    @Override
    public double estimate(Inquiry inquiry, Block block) {
        return block.sweep().regionsOfNextSearch();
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
