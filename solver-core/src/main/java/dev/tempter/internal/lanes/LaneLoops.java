package dev.tempter.internal.lanes;

import dev.tempter.internal.bitboard.Grid;

/**
 * The loops over lanes. The JIT vectorises a loop only if it is short, has no branch, and uses one index throughout, so
 * each does one small thing. {@code LanesBenchmark} shows whether a change keeps that so.
 */
final class LaneLoops {
    static final int ACROSS = 1;
    static final int ALONG = 8;

    private static final long NOT_FIRST_COLUMN = 0xFEFEFEFEFEFEFEFEL;
    private static final long NOT_LAST_COLUMN = 0x7F7F7F7F7F7F7F7FL;

    private LaneLoops() {}

    private static long neighbours(long cells) {
        return cells << ALONG
                | cells >>> ALONG
                | (cells << ACROSS & NOT_FIRST_COLUMN)
                | (cells >>> ACROSS & NOT_LAST_COLUMN);
    }

    /** All ones if a set of at most one cell is empty, and otherwise none. */
    private static long ifEmpty(long cell) {
        return (cell - 1) >> 63;
    }

    /** One layer of a breadth-first search, which ends in each lane once it has met its goal. */
    static void spread(long[] next, long[] layer, long[] unseen, long[] goal, int lanes) {
        for (int i = 0; i < lanes; i++) {
            long cells = layer[i];
            long reached = neighbours(cells) & unseen[i] & ifEmpty(cells & goal[i]);
            next[i] = reached;
            unseen[i] ^= reached;
        }
    }

    /** One step back through the layers. In each lane the head is empty until the layer that holds its goal. */
    static void stepBack(long[] head, long[] route, long[] layer, long[] goal, int lanes) {
        for (int i = 0; i < lanes; i++) {
            long choices = (neighbours(head[i]) | goal[i]) & layer[i];
            long cell = choices & ~(choices - 1);
            head[i] = cell;
            route[i] |= cell;
        }
    }

    /** A shortest route never touches itself, so any two of its cells that are adjacent are joined. */
    static void join(long[] across, long[] along, long[] free, long[] route, int lanes) {
        for (int i = 0; i < lanes; i++) {
            long cells = route[i];
            across[i] |= cells & cells >>> ACROSS & NOT_LAST_COLUMN;
            along[i] |= cells & cells >>> ALONG;
            free[i] &= ~cells;
        }
    }

    /**
     * Pushes edges to one side. Each push is named by the lowest cell of the square that it turns over. Squares side by side would
     * want the same free cell, so only the first of them is turned.
     *
     * @param edges the cells that are joined to the one {@code length} further on
     * @param rungs those that are joined to the one {@code side} further on
     * @param ahead where the free cells lie in their square: {@code side} for a push to the higher cells, or else 0
     */
    static void push(long[] edges, long[] rungs, long[] free, int length, int side, int ahead, int lanes) {
        int behind = side - ahead;
        for (int i = 0; i < lanes; i++) {
            long spare = free[i];
            long fitting = edges[i] >>> behind & (spare & spare >>> length) >>> ahead & NOT_LAST_COLUMN;
            long squares = fitting & ~(fitting << length);
            long near = squares | squares << length;
            edges[i] ^= squares | squares << side;
            rungs[i] |= near;
            free[i] = spare ^ near << ahead;
        }
    }

    /**
     * Moves corners of the walk into the free cells diagonally opposite. The length stays the same, but free cells that
     * were apart may come together, and make room for a push. Corners that point the same way never share an edge.
     *
     * @param row 0 or {@link #ALONG}, and {@code column} 0 or {@link #ACROSS}: where the corner lies in its square
     */
    static void flipCorners(long[] across, long[] along, long[] free, int row, int column, int lanes) {
        int corner = row + column;
        int opposite = ALONG + ACROSS - corner;
        for (int i = 0; i < lanes; i++) {
            long squares = across[i] >>> row & along[i] >>> column & free[i] >>> opposite;
            across[i] ^= squares | squares << ALONG;
            along[i] ^= squares | squares << ACROSS;
            free[i] ^= squares << corner | squares << opposite;
        }
    }

    /** A walk passes through a cell only if two of its neighbours are usable. */
    static void dropDeadEnds(long[] free, long[] ends, int lanes) {
        for (int i = 0; i < lanes; i++) {
            long cells = free[i] | ends[i];
            free[i] &= Grid.inTwoOf(
                    cells << ALONG,
                    cells >>> ALONG,
                    cells << ACROSS & NOT_FIRST_COLUMN,
                    cells >>> ACROSS & NOT_LAST_COLUMN);
        }
    }

    static void flood(long[] reached, long[] passable, int lanes) {
        for (int i = 0; i < lanes; i++) {
            reached[i] |= neighbours(reached[i]) & passable[i];
        }
    }

    static void union(long[] result, long[] one, long[] other, int lanes) {
        for (int i = 0; i < lanes; i++) {
            result[i] = one[i] | other[i];
        }
    }

    static void intersect(long[] cells, long[] other, int lanes) {
        for (int i = 0; i < lanes; i++) {
            cells[i] &= other[i];
        }
    }
}
