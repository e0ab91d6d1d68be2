package dev.tempter.internal.methods;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Inquiry;
import dev.tempter.internal.chain.Method;
import dev.tempter.internal.chain.Turn;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.search.WideSearch;
import dev.tempter.internal.search.Workers;

/** Decides the wanted lengths one by one, from the shortest, by depth-first search. It starts from either end in turn. */
public final class Search implements Method {
    /** Each thread of a split has a position and rules of its own. Where they would not fit, one thread searches. */
    private static final long HELPER_BYTES_PER_CELL = 48;

    /** The rules make some passes over the board at each node. */
    @Override
    public double weight(Inquiry inquiry, Block block) {
        return 1 + block.board().size() / 250.0;
    }

    @Override
    public boolean run(Turn turn) {
        int helpers = turn.threads().size() - 1;
        boolean splits = turn.settings().engine() != Engine.SEARCH
                && turn.lease()
                                .takeForHelpers(
                                        helpers,
                                        HELPER_BYTES_PER_CELL * turn.board().size())
                        == helpers;
        while (!turn.inquiry().isAnswered()
                && !turn.wanted().isEmpty()
                && !turn.meter().poll()) {
            decide(turn.wanted().min(), splits ? turn.threads() : Workers.ALONE, turn);
            if (turn.alone()) {
                turn.inquiry().chain().update();
            }
        }
        return true;
    }

    private static void decide(int length, Workers threads, Turn turn) {
        boolean backwards = turn.number() % 2 == 1;
        WideBoard board = backwards ? turn.board().reversed() : turn.board();
        SearchJob job = WideSearch.job(turn.settings().techniques(), board, length);
        Walk walk = new Walk();
        Verdict verdict = threads.split(job, turn.settings().splitDepth(), turn.meter(), walk);
        if (verdict == Verdict.YES) {
            turn.block().learn(backwards ? Walk.reversed(walk.toArray()) : walk.toArray());
        } else if (verdict == Verdict.NO) {
            turn.block().ruleOut(Lengths.of(length));
        }
    }
}
