package dev.tempter.internal.methods;

import dev.tempter.internal.chain.Method;
import dev.tempter.internal.chain.Turn;

/** Lengthens a shortest walk by pushes alone, which gives every length on the way. */
public final class PushFromShortest implements Method {
    @Override
    public boolean run(Turn turn) {
        turn.block().learn(turn.board().shortestWalk());
        return false;
    }
}
