package dev.tempter.internal.chain;

import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.sweep.wide.WideSweep;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides the wanted lengths, and those between them, unless the frontier is too wide or memory runs out. */
public enum Sweep implements BlockTechnique {
    /** Only a sweep of a millisecond's work, which is not worth trying to avoid. */
    IF_CHEAP(30_000),

    /** Only a block of corridors, on which the cover is slow, and only a sweep that is no dearer than the cover might be. */
    IF_CORRIDORS(Capped.SECOND / 4.0),

    /** One block at a time with all threads, cheapest first, since each result narrows the windows of the rest. */
    AT_ANY_COST(Double.POSITIVE_INFINITY);

    /** In a roomy block, more than this share of the cells have over two neighbours; picked on mazes with 20% to 40% walls. */
    private static final double ROOMY_SHARE = 0.68;

    private final double maxStates;

    Sweep(double maxStates) {
        this.maxStates = maxStates;
    }

    @Override
    public @Nullable Stage stage(Settings settings) {
        return settings.sweeps() ? Stage.SWEEP : null;
    }

    @Override
    public List<List<Block>> groups(List<Block> blocks) {
        if (this != AT_ANY_COST) {
            return List.of(blocks);
        }
        List<Block> cheapestFirst = new ArrayList<>(blocks);
        // A lone block is the usual case, and linking a comparator takes a short run some milliseconds.
        if (blocks.size() > 1) {
            cheapestFirst.sort(Comparator.comparingDouble(block -> block.sweep().cost()));
        }
        return BlockTechnique.singly(cheapestFirst);
    }

    @Override
    public void apply(Block block, Inquiry inquiry, Meter meter) {
        if (this == AT_ANY_COST) {
            meter.expectLongCase();
        }
        if (this == IF_CORRIDORS && isRoomy(block.board())) {
            return;
        }
        WideSweep sweep = block.sweep();
        sweep.plan(maxStates, this == AT_ANY_COST ? block.workers() : Workers.ALONE, meter);
        if (sweep.cost() > maxStates) {
            return;
        }
        Lengths wanted = inquiry.wanted(block);
        WideSweep.Found found = sweep.lengths(wanted.min(), wanted.max(), block.wantsWalks(), block.workers(), meter);
        if (found != null) {
            if (found.longest().length > 0) {
                block.learn(found.longest());
            }
            report(block, wanted, found.lengths());
        }
    }

    private static boolean isRoomy(WideBoard board) {
        int junctions = 0;
        for (int cell = 0; cell < board.size(); cell++) {
            junctions += board.isOpen(cell) && Integer.bitCount(board.ways(cell)) > 2 ? 1 : 0;
        }
        return junctions > ROOMY_SHARE * board.openCells();
    }

    /** Tells the block that, from the least wanted length to the greatest, only those found have a walk. */
    static void report(Block block, Lengths wanted, Lengths found) {
        block.learn(found, (length, meter) -> sweepForWalk(block, length, meter));
        block.ruleOut(Lengths.run(wanted.min(), wanted.max()).without(found));
    }

    private static int[] sweepForWalk(Block block, int length, Meter meter) {
        WideSweep.Found found = block.sweep().lengths(length, length, true, block.workers(), meter);
        if (found == null) {
            meter.stopFor(block.sweep().obstacle());
            return new int[0];
        }
        return found.longest();
    }
}
