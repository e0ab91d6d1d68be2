package dev.tempter.internal.stretch;

import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Walk;

/**
 * The stretch on a word board. The walk is a set of edges, so one shift pushes every edge that has room on one side:
 *
 * <pre>
 *   . .      o-o
 *        to  | |
 *   o-o      o o
 * </pre>
 */
public final class WordStretch {
    private final long[] layers = new long[Long.SIZE];

    private Grid grid = Grid.of(1);
    private long start;
    private long door;
    private long free;

    /** The cells joined to their right neighbour, and those joined to the one below. */
    private long across;

    private long along;
    private int length;
    private int ceiling;

    /** Picks waypoints. It starts afresh with each puzzle, so no walk depends on an earlier case. */
    private long random;

    /** Lays a shortest walk through the free cells; returns whether there is one. */
    public boolean layShortest(Grid grid, long freeCells, long start, long door) {
        this.grid = grid;
        this.start = start;
        this.door = door;
        random = 0;
        long cells = shortestCells(freeCells, start, door);
        lay(freeCells, cells, 0);
        return cells != 0;
    }

    /**
     * Starts again from a walk through one of the usable cells that the last walk left free. No push can carry a walk
     * over a wall, but this can.
     *
     * @return whether a new walk was laid
     */
    public boolean layThroughLeftover(long usable) {
        random = random * 6364136223846793005L + 1442695040888963407L;
        int turn = (int) (random >>> 58);
        long waypoint = Long.rotateLeft(Grid.first(Long.rotateRight(free & usable, turn)), turn);
        long first = shortestCells(usable, start, waypoint);
        long second = first == 0 ? 0 : shortestCells(usable & ~first, waypoint, door);
        if (second != 0) {
            lay(usable, first, second);
        }
        return second != 0;
    }

    /** The steps of the walk. */
    public int length() {
        return length;
    }

    /**
     * Pushes until the walk has at least so many steps, or no push is left. Pushes can be made one by one, so every
     * length on the way, in twos, has a walk too.
     *
     * @param exactly whether to hold back any push that would pass the target, which only the walk itself needs
     */
    public void stretch(int steps, boolean exactly) {
        ceiling = exactly ? Math.max(steps, length) : Long.SIZE;
        for (int before = -1; length < steps && length != before; pushAll()) {
            before = length;
        }
    }

    public void copyTo(Walk walk) {
        walk.trace(grid, start, across, along);
    }

    /** A shortest walk never touches itself, so within each leg any two adjacent cells are joined. */
    private void lay(long usable, long first, long second) {
        across = (first & grid.left(first)) | (second & grid.left(second));
        along = (first & grid.up(first)) | (second & grid.up(second));
        free = usable & ~first & ~second;
        length = Long.bitCount(first | second) - 1;
    }

    /** The cells of a shortest walk, both ends included; none if there is no walk. */
    private long shortestCells(long passable, long from, long to) {
        long besideFrom = grid.neighbours(from);
        long unseen = passable;
        int depth = 0;
        long frontier = to;
        for (; (frontier & besideFrom) == 0; frontier = grid.neighbours(frontier) & unseen) {
            if (frontier == 0) {
                return 0;
            }
            layers[depth++] = frontier;
            unseen &= ~frontier;
        }
        long cell = Grid.first(frontier & besideFrom);
        long cells = from | cell;
        while (depth > 0) {
            cell = Grid.first(grid.neighbours(cell) & layers[--depth]);
            cells |= cell;
        }
        return cells;
    }

    /** Up, down, left and right. Each push is named by the top left cell of the square that it turns over. */
    private void pushAll() {
        push(free & grid.left(free) & grid.up(across), 1);
        push(across & grid.up(free & grid.left(free)), 1);
        push(free & grid.up(free) & grid.left(along), grid.width());
        push(along & grid.left(free & grid.up(free)), grid.width());
    }

    /** Of squares {@code apart} cells from each other, which would want the same free cell, only the first is turned. */
    private void push(long candidates, int apart) {
        long squares = candidates & ~(candidates << apart);
        length += 2 * Long.bitCount(squares);
        for (; length > ceiling; length -= 2) {
            squares &= squares - 1;
        }
        long tops = squares | squares << 1;
        across ^= squares | grid.down(squares);
        along ^= tops;
        free &= ~(tops | grid.down(tops));
    }
}
