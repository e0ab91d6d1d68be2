package dev.tempter.internal.chain;

import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.cover.CoverSearch;
import dev.tempter.internal.cover.Range;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import org.jspecify.annotations.Nullable;

/** Closes the gap above the longest walk at hand from both sides, by a {@link CoverSearch}. */
public enum BranchOnCover implements BlockTechnique {
    ALONE,
    WITH_ALL_THREADS;

    @Override
    public @Nullable Stage stage(Settings settings) {
        return settings.has(Technique.COVER) ? Technique.COVER : null;
    }

    @Override
    public void apply(Block block, Inquiry inquiry, Meter meter) {
        Lengths wanted = inquiry.wanted(block).within(block.longestWalk().length, Integer.MAX_VALUE);
        if (wanted.isEmpty()) {
            return;
        }
        Range range = new Range(block.longestWalk(), block.possible().max(), wanted.min(), inquiry.target(block));
        ParallelFor threads = this == ALONE ? Workers.ALONE : block.workers();
        CoverSearch.narrow(block.board(), range, threads, block.settings().memory(), meter);
        meter.counters().call(Technique.COVER, range.isSettled());
        block.ruleOutAbove(range.bound());
        if (range.longest().length > block.longestWalk().length) {
            block.learn(range.longest());
        }
    }
}
