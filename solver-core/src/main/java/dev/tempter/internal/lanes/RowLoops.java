package dev.tempter.internal.lanes;

import dev.tempter.internal.bitboard.Grid;

/**
 * The loops of {@link RowLanes}, under the same terms as {@link LaneLoops}. Each takes one or two rows of all boards. A
 * word holds that row of several boards, and a mask keeps a shift from crossing from one to the next.
 */
final class RowLoops {
    private RowLoops() {}

    /** One layer of a breadth-first search. */
    static void spread(long[] next, long[] above, long[] layer, long[] below, long[] unseen, long notLast, int words) {
        for (int i = 0; i < words; i++) {
            long cells = layer[i];
            long reached = (above[i] | below[i] | (cells & notLast) << 1 | (cells >>> 1 & notLast)) & unseen[i];
            next[i] = reached;
            unseen[i] ^= reached;
        }
    }

    /** A route begins in the layer that holds its goal. */
    static void enter(long[] head, long[] route, long[] goal, long[] layer, int words) {
        for (int i = 0; i < words; i++) {
            long cell = head[i] | (goal[i] & layer[i]);
            head[i] = cell;
            route[i] |= cell;
        }
    }

    /** Takes the heads that have a neighbour in the same row of the layer before, and steps there. */
    static void stepSideways(long[] next, long[] head, long[] layer, long notLast, int words) {
        for (int i = 0; i < words; i++) {
            long toLeft = head[i] >>> 1 & notLast & layer[i];
            long rest = head[i] ^ toLeft << 1;
            long toRight = (rest & notLast) << 1 & layer[i];
            next[i] = toLeft | toRight;
            head[i] = rest ^ toRight >>> 1;
        }
    }

    /** Likewise for another row, which may have had a step already. */
    static void stepToRow(long[] next, long[] head, long[] layer, int words) {
        for (int i = 0; i < words; i++) {
            long cell = head[i] & layer[i];
            next[i] |= cell;
            head[i] ^= cell;
        }
    }

    /** A shortest route never touches itself, so any two of its cells that are adjacent are joined. */
    static void join(
            long[] across, long[] along, long[] free, long[] route, long[] routeBelow, long notLast, int words) {
        for (int i = 0; i < words; i++) {
            long cells = route[i];
            across[i] |= cells & cells >>> 1 & notLast;
            along[i] |= cells & routeBelow[i];
            free[i] &= ~cells;
        }
    }

    /** Pushes edges into the next row. The mask keeps the pushes apart, so that no two want the same free cell. */
    static void pushToRow(long[] from, long[] to, long[] rungs, long[] free, long mask, int words) {
        for (int i = 0; i < words; i++) {
            long spare = free[i];
            long edges = from[i] & spare & spare >>> 1 & mask;
            long ends = edges | edges << 1;
            from[i] ^= edges;
            to[i] |= edges;
            rungs[i] |= ends;
            free[i] = spare ^ ends;
        }
    }

    /**
     * Finds the squares that lie between two rows, with an edge on one side and two free cells on the other.
     *
     * @param side 0 if the edge is on the left, and 1 if it is on the right
     */
    static void findPushes(
            long[] squares, long[] along, long[] upperFree, long[] lowerFree, int side, long notLast, int words) {
        for (int i = 0; i < words; i++) {
            long found = along[i] >>> side & (upperFree[i] & lowerFree[i]) >>> (1 - side) & notLast;
            squares[i] = found;
            along[i] ^= found | found << 1;
        }
    }

    /** Likewise the squares with a corner of the walk on that side, and a free cell diagonally opposite. */
    static void findCorners(long[] squares, long[] along, long[] nearAcross, long[] farFree, int side, int words) {
        for (int i = 0; i < words; i++) {
            long found = nearAcross[i] & along[i] >>> side & farFree[i] >>> (1 - side);
            squares[i] = found;
            along[i] ^= found | found << 1;
        }
    }

    /** Finishes turning squares over, for one of their rows: its edge comes or goes, and so does its cell on one side. */
    static void turnOver(long[] across, long[] free, long[] squares, int side, int words) {
        for (int i = 0; i < words; i++) {
            across[i] ^= squares[i];
            free[i] ^= squares[i] << side;
        }
    }

    /** A walk passes through a cell only if two of its neighbours are usable. */
    static void dropDeadEnds(long[] cells, long[] above, long[] below, long[] ends, long notLast, int words) {
        for (int i = 0; i < words; i++) {
            long own = cells[i];
            cells[i] = ends[i] | (own & Grid.inTwoOf(above[i], below[i], (own & notLast) << 1, own >>> 1 & notLast));
        }
    }

    static void remove(long[] cells, long[] other, int words) {
        for (int i = 0; i < words; i++) {
            cells[i] &= ~other[i];
        }
    }
}
