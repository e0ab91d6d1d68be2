package dev.tempter.internal.methods;

import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Inquiry;
import dev.tempter.internal.chain.Method;
import dev.tempter.internal.chain.Turn;
import dev.tempter.internal.sweep.wide.Window;
import dev.tempter.internal.work.Question;

/** Counts or numbers the walks of the wanted lengths by a wide sweep. */
public final class CountBySweep implements Method {
    /** So many words of a state's counts take as long as the rest of its work; picked on walled boards of sides 8 to 12, and on strips. */
    private static final double WORDS_PER_STATE = 16;

    /** Halfway through, a state has a count for each number of even cells from which a wanted length can still be met. */
    @Override
    public double weight(Inquiry inquiry, Block block) {
        Lengths wanted = inquiry.wanted(block);
        int cells = block.board().openCells();
        int steps = Math.min(wanted.max(), cells / 2) - Math.max(0, wanted.min() - cells / 2);
        int counts = inquiry.question() == Question.COUNT_TOTAL ? 1 : steps / 2 + 1;
        return 1 + counts / WORDS_PER_STATE * block.sweep().wordsPerCount();
    }

    @Override
    public double estimate(Inquiry inquiry, Block block) {
        return block.sweep().states();
    }

    @Override
    public boolean run(Turn turn) {
        Lengths wanted = turn.wanted();
        Question question = turn.inquiry().question();
        Window window =
                question == Question.COUNT_TOTAL ? Window.TOTAL : Window.of(turn.board(), wanted.min(), wanted.max());
        return turn.hasToCountAgain(turn.block()
                .sweep()
                .count(window, question == Question.WALKS, turn.lease(), turn.threads(), turn.meter()));
    }
}
