package dev.tempter.internal.methods;

import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Inquiry;
import dev.tempter.internal.chain.Method;
import dev.tempter.internal.chain.Turn;
import dev.tempter.internal.rules.WideDegrees;
import dev.tempter.internal.work.Technique;

/** The bound of the {@code degrees} rule. A flow that overruns is quicker next time, from a longer walk. */
public final class BoundByDegrees implements Method {
    /** A node is a pass over the board. */
    @Override
    public double weight(Inquiry inquiry, Block block) {
        return block.board().size();
    }

    @Override
    public boolean run(Turn turn) {
        int most = new WideDegrees(turn.board(), turn.block().longestWalk()).mostSteps(turn.meter());
        turn.meter()
                .counters()
                .call(Technique.DEGREES, most < turn.block().possible().max());
        turn.block().ruleOutAbove(most);
        return turn.meter().isSpent();
    }
}
