package dev.tempter.internal.methods;

import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Inquiry;
import dev.tempter.internal.chain.Method;
import dev.tempter.internal.chain.Turn;
import dev.tempter.internal.sweep.wide.WideSweep;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.MemoryLease;

/** Decides the wanted lengths, and those between them, by a wide sweep. */
public final class Sweep implements Method {
    @Override
    public double estimate(Inquiry inquiry, Block block) {
        return block.sweep().states();
    }

    @Override
    public boolean run(Turn turn) {
        try {
            return sweep(turn, turn.block().wantsWalks());
        } catch (MemoryBudget.Exceeded tooLarge) {
            if (!turn.block().wantsWalks()) {
                throw tooLarge;
            }
            // The way back takes most of the memory, and another method can find the walk.
            return sweep(turn, false);
        }
    }

    private static boolean sweep(Turn turn, boolean traces) {
        Block block = turn.block();
        Lengths wanted = turn.wanted();
        try (MemoryLease lease = turn.lease().part()) {
            WideSweep.Found found =
                    block.sweep().lengths(wanted.min(), wanted.max(), traces, lease, turn.threads(), turn.meter());
            if (found == null) {
                return true;
            }
            if (found.longest().length > 0) {
                block.learn(found.longest());
            }
            block.learn(wanted.min(), wanted.max(), found.lengths());
            return false;
        }
    }
}
