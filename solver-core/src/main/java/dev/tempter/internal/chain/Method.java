package dev.tempter.internal.chain;

/**
 * A way to prove something of a block, as the {@link Schedule} sees it. It assumes that no other method has run.
 */
public interface Method {
    /** How many times its table's figure a node costs on a block. */
    default double weight(Inquiry inquiry, Block block) {
        return 1;
    }

    /** The nodes that the next run needs to be of use; 0 if any number is, or if nothing is known yet. */
    default double estimate(Inquiry inquiry, Block block) {
        return 0;
    }

    /** Whether the estimate is no guess, so that a run with fewer nodes could not succeed. */
    default boolean isSure() {
        return false;
    }

    /**
     * Works until the turn's meter says stop, and tells the block what it proves. The block has a wanted length.
     *
     * @return whether a longer run could prove more
     */
    boolean run(Turn turn);
}
