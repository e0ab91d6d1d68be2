package dev.tempter.internal.chain;

import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.sweep.narrow.NarrowSweep;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import org.jspecify.annotations.Nullable;

/** Sweeps several times as fast as {@link Sweep}, but only a narrow block, and keeps no walk. */
public final class SweepIfNarrow implements BlockTechnique {
    @Override
    public @Nullable Stage stage(Settings settings) {
        return settings.sweeps() && !settings.forceWide() ? Stage.SWEEP : null;
    }

    @Override
    public void apply(Block block, Inquiry inquiry, Meter meter) {
        WideBoard board = block.board();
        Lengths wanted = inquiry.wanted(block);
        if (block.wantsWalks() || !NarrowSweep.suits(board.rows(), board.columns(), board.openCells(), wanted.min())) {
            return;
        }
        Lengths found = NarrowSweep.ofThisThread().lengths(board.toMaze(), wanted.min(), wanted.max(), meter);
        if (!meter.stopped()) {
            Sweep.report(block, wanted, found);
        }
    }
}
