package dev.tempter.internal.methods;

import dev.tempter.Engine;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Method;
import dev.tempter.internal.chain.Turn;
import dev.tempter.internal.sweep.Numbering;
import dev.tempter.internal.sweep.near.NearWalks;
import dev.tempter.internal.work.Technique;
import java.math.BigInteger;

/** Decides the wanted lengths one by one, from the shortest, by counting them as {@link NearWalks}. */
public final class ShortWalks implements Method {
    @Override
    public boolean run(Turn turn) {
        Block block = turn.block();
        if (!turn.settings().has(Technique.DISTANCE) || turn.settings().engine() != Engine.AUTO) {
            return false;
        }
        NearWalks near = new NearWalks(block.board(), turn.lease(), turn.threads());
        while (!turn.wanted().isEmpty()) {
            int length = turn.wanted().min();
            if (length - block.possible().min() > NearWalks.MOST_SPARE_STEPS) {
                return false;
            }
            Numbering walks = near.count(length, length, block.needsWalks(), turn.meter());
            if (walks == null) {
                return true;
            }
            boolean exists = !walks.counts().isEmpty();
            block.learn(length, length, exists ? Lengths.of(length) : Lengths.NONE);
            if (exists && block.needsWalks()) {
                block.learn(walks.walk(length, BigInteger.ZERO));
            }
        }
        return false;
    }
}
