package dev.tempter.internal.chain;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.search.Prefixes;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.search.WideSearch;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import java.util.List;

/** Decides the wanted lengths one by one, from the shortest, by depth-first search. */
public final class Search implements BlockTechnique {
    /** Each thread of a split has a position and rules of its own. Where they would not fit, one thread searches. */
    private static final int HELPER_BYTES_PER_CELL = 48;

    @Override
    public Stage stage(Settings settings) {
        return settings.engine() == Engine.SEARCH ? Stage.SEARCH : Stage.SPLIT;
    }

    @Override
    public List<List<Block>> groups(List<Block> blocks) {
        return BlockTechnique.singly(blocks);
    }

    @Override
    public void apply(Block block, Inquiry inquiry, Meter meter) {
        while (decide(block, inquiry.wanted(block).min(), meter)) {
            inquiry.chain().update();
            if (inquiry.isAnswered() || inquiry.wanted(block).isEmpty() || meter.poll()) {
                return;
            }
        }
    }

    /** Returns false if the meter said stop first. */
    private static boolean decide(Block block, int length, Meter meter) {
        Settings settings = block.settings();
        Walk walk = new Walk();
        SearchJob job = WideSearch.job(settings.techniques(), block.board(), length);
        long bytes = (long) HELPER_BYTES_PER_CELL
                * block.board().size()
                * (block.workers().size() - 1);
        long charged = bytes > MemoryBudget.UNCHARGED_BYTES ? bytes : 0;
        Verdict verdict;
        if (settings.engine() == Engine.SEARCH
                || (charged > 0 && !settings.memory().take(charged))) {
            verdict = job.search(Prefixes.WHOLE, meter, walk);
        } else {
            try {
                verdict = block.workers().split(job, settings.splitDepth(), meter, walk);
            } finally {
                settings.memory().giveBack(charged);
            }
        }
        if (verdict == Verdict.YES) {
            block.learn(walk.toArray());
        } else if (verdict == Verdict.NO) {
            block.ruleOut(Lengths.of(length));
        }
        return verdict != Verdict.UNKNOWN;
    }
}
