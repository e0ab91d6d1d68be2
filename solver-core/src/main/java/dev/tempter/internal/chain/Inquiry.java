package dev.tempter.internal.chain;

import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.work.Question;
import java.util.ArrayList;
import java.util.List;

/** A question put to a chain: which lengths of which blocks still bear on the answer. */
public record Inquiry(Chain chain, Question question, int steps) {
    public boolean isAnswered() {
        return switch (question) {
            case SOLVE -> chain.known().contains(steps) || !chain.possible().contains(steps);
            case LONGEST -> chain.known().max() == chain.possible().max();
            default -> chain.known().equals(chain.possible());
        };
    }

    /** The block's undecided lengths that could change the answer. */
    public Lengths wanted(Block block) {
        return switch (question) {
            case SOLVE -> chain.share(block, steps, steps).without(block.known());
            case LONGEST -> block.possible().within(block.known().max() + 1, Integer.MAX_VALUE);
            default -> block.undecided();
        };
    }

    /** How long a walk is worth building. For one T, no longer than makes up what the longest known walk lacks. */
    public int target(Block block) {
        int most = wanted(block).max();
        return question == Question.SOLVE
                ? Math.min(most, block.known().max() + steps - chain.known().max())
                : most;
    }

    /** The blocks that have a wanted length. */
    public List<Block> openBlocks() {
        List<Block> blocks = new ArrayList<>();
        for (Block block : chain.blocks()) {
            if (!wanted(block).isEmpty()) {
                blocks.add(block);
            }
        }
        return blocks;
    }
}
