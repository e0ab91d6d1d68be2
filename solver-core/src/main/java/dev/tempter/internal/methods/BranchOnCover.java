package dev.tempter.internal.methods;

import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Inquiry;
import dev.tempter.internal.chain.Method;
import dev.tempter.internal.chain.Turn;
import dev.tempter.internal.cover.CoverSearch;
import dev.tempter.internal.cover.Range;
import dev.tempter.internal.sweep.order.JunctionGraph;
import dev.tempter.internal.work.Technique;

/** Closes the gap above the longest walk at hand from both sides, by a {@link CoverSearch}. */
public final class BranchOnCover implements Method {
    /** Each node costs a pass over the board, so on a larger one the search would not get from its root to a walk. */
    private static final int MAX_CELLS = 100_000;

    /** In a roomy block, more than this share of the cells have over two neighbours; picked on mazes with 20% to 40% walls. */
    private static final double ROOMY_SHARE = 0.68;

    /** In a maze of corridors few cycles can be spliced, so the search is expected to take long. */
    @Override
    public double estimate(Inquiry inquiry, Block block) {
        boolean roomy = JunctionGraph.mostVertices(block.board())
                > ROOMY_SHARE * block.board().openCells();
        return roomy ? 0 : Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean run(Turn turn) {
        Block block = turn.block();
        Lengths wanted = turn.wanted().within(block.longestWalk().length, Integer.MAX_VALUE);
        if (wanted.isEmpty() || block.board().openCells() > MAX_CELLS) {
            return false;
        }
        Range range = new Range(
                block.longestWalk(),
                block.possible().max(),
                wanted.min(),
                turn.inquiry().target(block));
        CoverSearch.narrow(block.board(), range, turn.threads(), turn.lease(), turn.meter());
        turn.meter().counters().call(Technique.COVER, range.isSettled());
        block.ruleOutAbove(range.bound());
        if (range.longest().length > block.longestWalk().length) {
            block.learn(range.longest());
        }
        return true;
    }
}
