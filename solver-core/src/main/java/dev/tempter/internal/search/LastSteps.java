package dev.tempter.internal.search;

import dev.tempter.internal.bitboard.Grid;

/**
 * Decides a word position with five steps left by shifts alone, where a search would mispredict several branches.
 *
 * <pre>
 *   head - a - b - c - d - door
 * </pre>
 *
 * Colours alternate, so only {@code a = c} or {@code b = d} could enter a cell twice. For each direction of the middle
 * step, it is enough that b has an a on another side than c, and c has a d on another side than b. The answer is exact,
 * so this is no pruning rule; with a sixth step, cells four apart could coincide too.
 */
final class LastSteps {
    static final int COUNT = 5;

    private LastSteps() {}

    static boolean haveWalk(Grid grid, long free, long besideHead, long besideDoor) {
        long a = besideHead & free;
        long d = besideDoor & free;
        return ((middleAcross(grid, free, a, d) | middleAlong(grid, free, a, d)) & free) != 0;
    }

    /** The cells c that a middle step to the right or the left can enter. Each half is small enough to be inlined. */
    private static long middleAcross(Grid grid, long free, long a, long d) {
        long overA = grid.up(a) | grid.down(a);
        long overD = grid.up(d) | grid.down(d);
        return (grid.right(free & (grid.right(a) | overA)) & (grid.left(d) | overD))
                | (grid.left(free & (grid.left(a) | overA)) & (grid.right(d) | overD));
    }

    private static long middleAlong(Grid grid, long free, long a, long d) {
        long besideA = grid.left(a) | grid.right(a);
        long besideD = grid.left(d) | grid.right(d);
        return (grid.down(free & (grid.down(a) | besideA)) & (grid.up(d) | besideD))
                | (grid.up(free & (grid.up(a) | besideA)) & (grid.down(d) | besideD));
    }
}
