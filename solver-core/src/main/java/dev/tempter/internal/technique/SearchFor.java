package dev.tempter.internal.technique;

import dev.tempter.internal.board.Lengths;
import dev.tempter.internal.board.Walk;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Inquiry;
import dev.tempter.internal.config.EngineChoice;
import dev.tempter.internal.config.Settings;
import dev.tempter.internal.search.Prefixes;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.search.WideSearch;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Outcome;
import dev.tempter.internal.work.Stage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A turn of the search, which decides the wanted lengths one by one from the shortest. Only {@code auto} caps it. */
public record SearchFor(long nodes) implements BlockTechnique {
    /** A wide search's node costs about one node of the stretch or the sweep for every so many cells. */
    private static final int CELLS_PER_NODE = 2;

    @Override
    public @Nullable Stage stage(Settings settings) {
        return settings.engine() == EngineChoice.SEARCH ? Stage.SEARCH : Stage.SPLIT;
    }

    @Override
    public List<List<Block>> groups(List<Block> blocks) {
        return BlockTechnique.singly(blocks);
    }

    @Override
    public void apply(Block block, Inquiry inquiry, Meter meter) {
        if (block.settings().engine() == EngineChoice.AUTO) {
            meter.capAfter(nodes / block.board().size() * CELLS_PER_NODE + 1);
        }
        boolean goesOn = true;
        while (goesOn) {
            goesOn = decide(block, inquiry.wanted(block).min(), meter);
            inquiry.chain().update();
            goesOn &= !inquiry.isAnswered() && !inquiry.wanted(block).isEmpty() && !meter.poll();
        }
        meter.uncap();
    }

    /** Returns false if the meter said stop first. */
    private static boolean decide(Block block, int length, Meter meter) {
        Settings settings = block.settings();
        Walk walk = new Walk();
        SearchJob job = WideSearch.job(settings.techniques(), block.board(), length);
        Outcome outcome = settings.engine() == EngineChoice.SEARCH
                ? job.search(Prefixes.WHOLE, meter, walk)
                : block.workers().split(job, settings.splitDepth(), meter, walk);
        if (outcome == Outcome.FOUND) {
            block.learn(walk.toArray());
        } else if (outcome == Outcome.REFUTED) {
            block.ruleOut(Lengths.of(length));
        }
        return outcome != Outcome.ABORTED;
    }
}
