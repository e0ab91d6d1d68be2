package dev.tempter.internal.methods;

import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Method;
import dev.tempter.internal.chain.Turn;
import dev.tempter.internal.stretch.WideStretch;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Technique;

/**
 * Lengthens a walk by the local search of {@link WideStretch}. One run goes on from the longest walk at hand, and the next starts
 * afresh from the door, since a bad beginning can take far longer to mend than to replace.
 */
public final class Stretch implements Method {
    @Override
    public boolean run(Turn turn) {
        lengthen(turn.block(), turn.number() % 2 == 1, turn.inquiry().target(turn.block()), turn.meter());
        return true;
    }

    /** Its first pass over the board is made even if the meter has stopped. */
    public static void lengthen(Block block, boolean fromDoor, int target, Meter meter) {
        if (block.longestWalk().length > target) {
            return;
        }
        WideBoard board = fromDoor ? block.board().reversed() : block.board();
        int[] first = fromDoor ? board.shortestWalk() : block.longestWalk();
        int[] walk = new WideStretch(board, first, meter.nodes()).stretch(target, meter);
        meter.counters().call(Technique.STRETCH, walk.length > target);
        if (walk.length > block.longestWalk().length) {
            block.learn(fromDoor ? Walk.reversed(walk) : walk);
        }
    }
}
