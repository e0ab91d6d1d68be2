package dev.tempter.internal.chain;

import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.work.Question;

/**
 * A question put to a chain: which lengths of which blocks still bear on the answer.
 *
 * @param question {@code WALKS} asks for the walks of T steps to be numbered
 * @param steps T; for a question without one, more than any walk has
 */
public record Inquiry(Chain chain, Question question, int steps) {
    public boolean isAnswered() {
        return switch (question) {
            case SOLVE -> chain.known().contains(steps) || !chain.possible().contains(steps);
            case LONGEST -> chain.known().max() == chain.possible().max();
            case LENGTHS -> chain.known().bits().equals(chain.possible().bits());
            default -> chain.blocks().stream().allMatch(Block::isCounted);
        };
    }

    /** The block's lengths that are still to be decided or counted. */
    public Lengths wanted(Block block) {
        return switch (question) {
            case SOLVE -> chain.share(block, steps).without(block.known());
            case LONGEST -> block.possible().within(block.known().max() + 1, steps);
            case LENGTHS -> block.possible().without(block.known());
            case COUNT, WALKS -> block.isCounted() ? Lengths.NONE : chain.share(block, steps);
            case COUNT_BY_LENGTH, COUNT_TOTAL -> block.isCounted() ? Lengths.NONE : block.possible();
        };
    }

    /** How long a walk is worth building. For one T, no longer than makes up what the longest known walk lacks. */
    public int target(Block block) {
        int most = wanted(block).max();
        return question == Question.SOLVE
                ? Math.min(most, block.known().max() + steps - chain.known().max())
                : most;
    }
}
