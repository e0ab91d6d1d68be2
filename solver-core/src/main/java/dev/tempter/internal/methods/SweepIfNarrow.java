package dev.tempter.internal.methods;

import dev.tempter.Engine;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.chain.Method;
import dev.tempter.internal.chain.Turn;
import dev.tempter.internal.sweep.narrow.NarrowSweep;

/** Sweeps several times as fast as {@link Sweep}, but only a narrow block, and keeps no walk. */
public final class SweepIfNarrow implements Method {
    @Override
    public boolean run(Turn turn) {
        WideBoard board = turn.board();
        Lengths wanted = turn.wanted();
        if (turn.block().wantsWalks()) {
            return false;
        }
        if (NarrowSweep.suits(board.rows(), board.columns(), board.openCells(), wanted.min())) {
            Lengths found =
                    NarrowSweep.ofThisThread().lengths(board.toMaze(), wanted.min(), wanted.max(), turn.meter());
            if (!turn.meter().isSpent()) {
                turn.block().learn(wanted.min(), wanted.max(), found);
            }
        }
        // A window that is too far from the top may yet move there.
        return turn.settings().engine() == Engine.AUTO;
    }
}
