package dev.tempter.internal.search;

import dev.tempter.internal.board.Grid;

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
        long rightwards = grid.right(free & (grid.right(a) | grid.up(a) | grid.down(a)))
                & (grid.left(d) | grid.up(d) | grid.down(d));
        long leftwards = grid.left(free & (grid.left(a) | grid.up(a) | grid.down(a)))
                & (grid.right(d) | grid.up(d) | grid.down(d));
        long downwards = grid.down(free & (grid.down(a) | grid.left(a) | grid.right(a)))
                & (grid.up(d) | grid.left(d) | grid.right(d));
        long upwards = grid.up(free & (grid.up(a) | grid.left(a) | grid.right(a)))
                & (grid.down(d) | grid.left(d) | grid.right(d));
        return ((rightwards | leftwards | downwards | upwards) & free) != 0;
    }
}
