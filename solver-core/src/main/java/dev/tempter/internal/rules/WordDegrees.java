package dev.tempter.internal.rules;

import dev.tempter.internal.bitboard.Colours;
import dev.tempter.internal.bitboard.Grid;

/**
 * The {@code degrees} rule on a word board: a tighter {@code colours}.
 *
 * <p>A walk gives each of its cells two edges, and each end one. Forget that it must be connected, and pick as many
 * edges as those limits allow: a bipartite flow. Where cells of one colour compete for too few neighbours, the group
 * stays {@code d} edges short in every choice of edges, a walk's included. A walk gives a cell both edges or none, so
 * it leaves out at least {@code d / 2} cells of that group, rounded up; and it can spare only so many of each colour.
 *
 * <p>The edges are kept from call to call, since a neighbouring position needs few changes. Groups and shortfalls are
 * the same for every maximum flow, so the answer does not depend on that history.
 */
final class WordDegrees {
    private final long[] layers = new long[Long.SIZE + 2];

    private Grid grid = Grid.of(1);
    private long cells;
    private long ends;

    /** The cells with a chosen edge to the right, and those with one downwards. */
    private long across;

    private long along;

    /** What the last {@link #explore} reached, of both colours. */
    private long explored;

    void forget() {
        across = 0;
        along = 0;
    }

    boolean refutes(Grid grid, long free, long head, long door, int steps) {
        this.grid = grid;
        ends = head | door;
        cells = free | ends;
        long own = grid.colourOf(head);
        int spareOwn = Long.bitCount(free & own) - Colours.ownNeeded(steps);
        int spareOther = Long.bitCount(free & ~own) - Colours.otherNeeded(steps);
        long scarce = spareOwn <= spareOther ? own : ~own;

        dropStaleEdges();
        addEdgesGreedily();
        int depth;
        while ((depth = explore(scarce)) > 0) {
            augment(depth);
        }
        if (cellsLeftOut(scarce) > Math.min(spareOwn, spareOther)) {
            return true;
        }
        explore(~scarce);
        return cellsLeftOut(~scarce) > Math.max(spareOwn, spareOther);
    }

    private void dropStaleEdges() {
        long kept = cells & ~(ends & withTwoEdges());
        across &= kept & grid.left(kept);
        along &= kept & grid.up(kept);
    }

    /** Edges that point the same way from cells of one colour share no cell, so each kind is added all at once. */
    private void addEdgesGreedily() {
        long colour = grid.evenCells();
        for (int turn = 0; turn < 2; turn++, colour = ~colour) {
            long wanting = wanting();
            across |= wanting & grid.left(wanting) & colour;
            wanting = wanting();
            along |= wanting & grid.up(wanting) & colour;
        }
    }

    /**
     * Searches breadth-first from the colour's cells that want an edge: out by unchosen edges, back by chosen ones.
     *
     * @return the odd layer that holds a wanting cell of the other colour, or 0 if the flow is at its maximum
     */
    private int explore(long colour) {
        long wanting = wanting();
        long spareAcross = cells & grid.left(cells) & ~across;
        long spareAlong = cells & grid.up(cells) & ~along;
        long frontier = wanting & colour;
        long seen = frontier;
        for (int depth = 0; frontier != 0; depth += 2) {
            long out = grid.joined(frontier, spareAcross, spareAlong) & ~seen;
            layers[depth] = frontier;
            layers[depth + 1] = out;
            if ((out & wanting) != 0) {
                layers[depth + 1] = out & wanting;
                return depth + 1;
            }
            frontier = grid.joined(out, across, along) & ~seen;
            seen |= out | frontier;
        }
        explored = seen;
        return 0;
    }

    /** Swaps chosen and unchosen edges along one path back through the layers, which gains an edge. */
    private void augment(int depth) {
        long cell = Grid.first(layers[depth]);
        for (int layer = depth - 1; layer >= 0; layer--) {
            long byChosen = grid.joined(cell, across, along);
            long from = Grid.first(layers[layer] & (layer % 2 == 0 ? grid.neighbours(cell) & ~byChosen : byChosen));
            long pair = cell | from;
            across ^= pair & grid.left(pair);
            along ^= pair & grid.up(pair);
            cell = from;
        }
    }

    /** The least number of the colour's cells that a walk leaves out, given an exploration that found no path. */
    private int cellsLeftOut(long colour) {
        long shortOfOne = wanting() & colour;
        long shortOfTwo = shortOfOne & ~ends & ~withAnEdge();
        int leftOut = 0;
        while (shortOfOne != 0) {
            long group = grid.flood(Grid.first(shortOfOne), explored);
            leftOut += (Long.bitCount(group & shortOfOne) + Long.bitCount(group & shortOfTwo) + 1) / 2;
            shortOfOne &= ~group;
        }
        return leftOut;
    }

    /** The cells that could take another edge. */
    private long wanting() {
        return cells & ~withTwoEdges() & ~(ends & withAnEdge());
    }

    private long withAnEdge() {
        return across | across << 1 | along | grid.down(along);
    }

    private long withTwoEdges() {
        return Grid.inTwoOf(across, across << 1, along, grid.down(along));
    }
}
