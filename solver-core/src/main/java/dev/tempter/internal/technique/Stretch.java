package dev.tempter.internal.technique;

import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Inquiry;
import dev.tempter.internal.config.EngineChoice;
import dev.tempter.internal.config.Settings;
import dev.tempter.internal.stretch.WideStretch;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import org.jspecify.annotations.Nullable;

/** Lengthens the longest walk at hand by the local search of {@link WideStretch}. */
public enum Stretch implements BlockTechnique {
    /** While it gains quickly. */
    BRIEFLY,

    /** For a share of the work of the sweep that it may spare. */
    BEFORE_A_SWEEP;

    /** Rounds that may pass without a gain; picked on boards of sides 9 to 12. */
    private static final int BRIEF_PATIENCE = 4;

    /** A cap, so that a trickle of gains on a huge board does not hold up the bound. */
    private static final long BRIEF_NODES_PER_CELL = 200;

    /** Picked on boards of sides 9 to 12. */
    private static final double SHARE_OF_SWEEP = 1.0 / 20;

    @Override
    public @Nullable Stage stage(Settings settings) {
        boolean isUseful = this == BRIEFLY || (settings.sweeps() && settings.engine() == EngineChoice.AUTO);
        return isUseful && settings.has(Technique.STRETCH) ? Technique.STRETCH : null;
    }

    @Override
    public void apply(Block block, Inquiry inquiry, Meter meter) {
        if (this == BRIEFLY) {
            stretch(
                    block,
                    inquiry,
                    BRIEF_PATIENCE,
                    BRIEF_NODES_PER_CELL * block.board().size(),
                    meter);
        } else {
            meter.expectLongCase();
            block.sweep().plan(SECOND, block.workers(), meter);
            stretch(
                    block,
                    inquiry,
                    Long.MAX_VALUE,
                    (long) Math.min(SECOND, SHARE_OF_SWEEP * block.sweep().cost()),
                    meter);
        }
    }

    static void stretch(Block block, Inquiry inquiry, long patience, long nodes, Meter meter) {
        int target = inquiry.target(block);
        if (block.longestWalk().length > target) {
            return;
        }
        meter.capAfter(nodes);
        int[] walk = block.kept(WideStretch.class, () -> new WideStretch(block.board(), block.longestWalk()))
                .stretch(target, patience, meter);
        meter.uncap();
        meter.counters().call(Technique.STRETCH, walk.length > target);
        if (walk.length > block.longestWalk().length) {
            block.learn(walk);
        }
    }
}
