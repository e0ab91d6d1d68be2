package dev.tempter.internal.stretch;

import dev.tempter.internal.board.Grid;
import dev.tempter.internal.board.Walk;

/**
 * The stretch on a word board. The walk is a set of edges, so one shift moves all edges that can move:
 *
 * <pre>
 *   push   . .   o-o       flip   o-o   o .
 *                | |                |   |
 *          o-o   o o              . o   o-o
 * </pre>
 *
 * A push gains two steps. A flip gains none, but moves a free cell, perhaps to the side of another.
 */
public final class WordStretch {
    public static final int NO_WALK = Integer.MAX_VALUE;

    private final long[] layers = new long[Long.SIZE];

    private Grid grid = Grid.of(1);
    private long start;
    private long free;

    /** The cells joined to their right neighbour, and those joined to the one below. */
    private long across;

    private long along;
    private int length;
    private int target;
    private int flips;

    /** Lays a shortest walk through the free cells; returns its length, or {@link #NO_WALK}. */
    public int layShortest(Grid grid, long freeCells, long start, long door) {
        long besideStart = grid.neighbours(start);
        long unseen = freeCells;
        int depth = 0;
        for (long frontier = door; ; depth++) {
            layers[depth] = frontier;
            if ((frontier & besideStart) != 0) {
                break;
            }
            frontier = grid.neighbours(frontier) & unseen;
            if (frontier == 0) {
                return NO_WALK;
            }
            unseen ^= frontier;
        }
        long cells = start;
        long cell = start;
        for (int layer = depth; layer >= 0; layer--) {
            cell = Grid.first(grid.neighbours(cell) & layers[layer]);
            cells |= cell;
        }
        this.grid = grid;
        this.start = start;
        free = freeCells & ~cells;
        // A shortest walk never touches itself, so any two of its cells that are adjacent are joined.
        across = cells & grid.left(cells);
        along = cells & grid.up(cells);
        length = depth + 1;
        flips = 0;
        return length;
    }

    /**
     * Lengthens the walk towards the target and never past it. Every length on the way has a walk too.
     *
     * @param patience how many times to flip corners when no push is left
     * @return the length reached
     */
    public int stretch(int steps, int patience) {
        target = steps;
        for (int flipsLeft = patience; length + 1 < steps; ) {
            int before = length;
            pushAll();
            if (length == before) {
                if (flipsLeft-- == 0) {
                    break;
                }
                flipCorners();
            }
        }
        return length;
    }

    public void copyTo(Walk walk) {
        walk.trace(grid, start, across, along);
    }

    /** Each push is named by the top left cell of the square that it turns over. */
    private void pushAll() {
        int width = grid.width();
        long pairs = free & grid.left(free);
        turnOver(atMostWanted(apart(pairs & across >>> width, 1)));
        pairs = free & grid.left(free);
        turnOver(atMostWanted(apart(across & pairs >>> width, 1)));
        pairs = free & free >>> width;
        turnOver(atMostWanted(apart(pairs & grid.left(along), width)));
        pairs = free & free >>> width;
        turnOver(atMostWanted(apart(along & grid.left(pairs), width)));
    }

    /** Of squares side by side, which would want the same free cell, keeps the first. */
    private static long apart(long squares, int distance) {
        return squares & ~(squares << distance);
    }

    private long atMostWanted(long squares) {
        long kept = squares;
        length += 2 * Long.bitCount(kept);
        for (; length > target; length -= 2) {
            kept &= kept - 1;
        }
        return kept;
    }

    /** Swaps the used and unused sides of squares that share no side. */
    private void turnOver(long squares) {
        across ^= squares | grid.down(squares);
        along ^= squares | squares << 1;
        long pairs = squares | squares << 1;
        free &= ~(pairs | grid.down(pairs));
    }

    /** Flips all corners that point one way; the four ways take turns, so that free cells wander. */
    private void flipCorners() {
        int width = grid.width();
        long top = across;
        long bottom = across >>> width;
        long left = along;
        long right = grid.left(along);
        long squares;
        long moved;
        if ((flips & 1) == 0) {
            squares = (flips & 2) == 0 ? free & bottom & right : top & left & free >>> width >>> 1;
            moved = squares | squares << width << 1;
        } else {
            squares = (flips & 2) == 0 ? grid.left(free) & bottom & left : top & right & free >>> width;
            moved = squares << 1 | squares << width;
        }
        across ^= squares ^ squares << width;
        along ^= squares ^ squares << 1;
        free ^= moved;
        flips++;
    }
}
