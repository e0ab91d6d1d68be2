package dev.tempter.internal.bitboard;

/**
 * A set of edges as two sets of cells of a {@link WideGrid}: those joined to their right neighbour, and those joined to the
 * one below. An edge's number is twice that of its upper or left cell, plus one if it leads downwards.
 */
public final class WideEdges {
    public final long[] across;
    public final long[] along;

    private final WideGrid grid;

    public WideEdges(WideGrid grid) {
        this.grid = grid;
        across = grid.emptySet();
        along = grid.emptySet();
    }

    public void toggle(int edge) {
        ((edge & 1) == 0 ? across : along)[edge >> 7] ^= 1L << (edge >> 1);
    }

    /** The directions of a cell's edges, as bits. */
    public int sides(int cell) {
        return (int) (Bits.bit(across, cell)
                | Bits.bit(along, cell) << 1
                | Bits.bit(across, cell - 1) << 2
                | Bits.bit(along, cell - grid.stride()) << 3);
    }

    /** The cells of a word that have at least one edge. */
    public long withOne(int word) {
        return across[word] | along[word] | grid.right(across, word) | grid.down(along, word);
    }

    /** The cells that have all the edges that a walk gives them: two, or one for its ends. */
    public long filled(int word, long ends) {
        long toLeft = grid.right(across, word);
        long above = grid.down(along, word);
        return Grid.inTwoOf(across[word] | ends, along[word] | (across[word] & ends), toLeft, above);
    }

    /** The cells that have more. */
    public long overfilled(int word, long ends) {
        long toLeft = grid.right(across, word);
        long above = grid.down(along, word);
        return Grid.inThreeOf(across[word], along[word], toLeft, above)
                | (Grid.inTwoOf(across[word], along[word], toLeft, above) & ends);
    }

    /** Adds to a set of cells all that these edges join to it. */
    public void flood(long[] reached) {
        for (int word = grid.first(); word < grid.end(); ) {
            long right = across[word];
            long down = along[word];
            long cells = reached[word];
            long gained = (grid.right(reached, word) & grid.right(across, word))
                    | (grid.down(reached, word) & grid.down(along, word))
                    | (grid.left(reached, word) & right)
                    | (grid.up(reached, word) & down);
            int next = (gained & ~cells) == 0 ? word + 1 : grid.before(word);
            while ((gained & ~cells) != 0) {
                cells |= gained;
                gained = (cells & right) << 1
                        | grid.downWithin(cells & down)
                        | (cells >>> 1 & right)
                        | (grid.upWithin(cells) & down);
            }
            reached[word] = cells;
            word = next;
        }
    }
}
