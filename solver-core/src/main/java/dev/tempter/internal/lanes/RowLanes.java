package dev.tempter.internal.lanes;

import dev.tempter.internal.bitboard.WideGrid;
import dev.tempter.internal.cases.CaseList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * {@link Lanes} for boards with sides up to 32. Each row is an array of its own, so the rows above and below are just other
 * arrays, and no bit crosses a word. A word holds that row of as many boards as fit:
 *
 * <pre>
 *   row 0   | board 0 | board 1 | board 2 | board 3 |   | board 4 | board 5 | ...
 *   row 1   | board 0 | board 1 | board 2 | board 3 |   | board 4 | board 5 | ...
 * </pre>
 *
 * A set of cells has an empty row above the boards and one below, so row r of a board is {@code set[r + 1]}.
 */
final class RowLanes {
    /** The words of a row; the arrays that a loop touches then stay in the first-level cache. */
    private static final int WORDS = 128;

    private static final long[] NOTHING = new long[WORDS];
    private static final int DEAD_END_ROUNDS = 3;

    private final long[][] free = newSet();
    private final long[][] start = newSet();
    private final long[][] door = newSet();
    private final long[][] waypoint = newSet();
    private final long[][] route = newSet();
    private final long[][] across = newSet();
    private final long[][] along = newSet();
    private final long[][] one = newSet();
    private final long[][] other = newSet();
    private final long[] squares = new long[WORDS];
    private final List<long[][]> layers = new ArrayList<>();

    private int rows;
    private int pitch;
    private int words;

    /** The cells that are not in a board's last column. */
    private long notLast;

    private static long[][] newSet() {
        return new long[CaseList.MAX_ROW_SIDE + 2][WORDS];
    }

    /** How many boards of a width there is room for. */
    static int capacity(int columns) {
        return Long.SIZE / columns * WORDS;
    }

    /** Makes room for so many boards of at most a size. A lane is a board's number among them. */
    void begin(int rowCount, int columns, int boards) {
        rows = rowCount;
        pitch = columns;
        words = (boards - 1) / (Long.SIZE / pitch) + 1;
        notLast = 0;
        for (int bit = 0; bit + pitch <= Long.SIZE; bit += pitch) {
            notLast |= ((1L << (pitch - 1)) - 1) << bit;
        }
        clear(free);
        clear(start);
        clear(door);
        clear(waypoint);
        clear(across);
        clear(along);
    }

    /** Takes a board, whose free cells exclude its start and door. Each of its places is as in {@link CaseList#place}. */
    void load(int lane, int[] freeRows, int first, int rowCount, int startPlace, int doorPlace) {
        int word = lane % words;
        int shift = lane / words * pitch;
        for (int row = 0; row < rowCount; row++) {
            free[row + 1][word] |= Integer.toUnsignedLong(freeRows[first + row]) << shift;
        }
        start[CaseList.row(startPlace) + 1][word] |= 1L << (shift + CaseList.column(startPlace));
        door[CaseList.row(doorPlace) + 1][word] |= 1L << (shift + CaseList.column(doorPlace));
    }

    void setWaypoint(int lane, int place) {
        waypoint[CaseList.row(place) + 1][lane % words] |= 1L << (lane / words * pitch + CaseList.column(place));
    }

    /** Writes out the cells that are neither on the lane's walk nor dropped; returns how many they are. */
    int copyFree(int lane, int[] into, int first, int rowCount) {
        int word = lane % words;
        int shift = lane / words * pitch;
        int count = 0;
        for (int row = 0; row < rowCount; row++) {
            int cells = (int) (free[row + 1][word] >>> shift) & -1 >>> -pitch;
            into[first + row] = cells;
            count += Integer.bitCount(cells);
        }
        return count;
    }

    /** Whether the last leg that was laid holds a cell. */
    boolean isOnRoute(int lane, int place) {
        return (route[CaseList.row(place) + 1][lane % words] >>> (lane / words * pitch + CaseList.column(place)) & 1)
                != 0;
    }

    void layShortest() {
        lay(start, door);
    }

    /** Lays a shortest walk to the waypoint, and one from there to the door. A lane with no waypoint gets no walk. */
    void layThroughWaypoint() {
        lay(start, waypoint);
        for (int row = 1; row <= rows; row++) {
            LaneLoops.intersect(waypoint[row], route[row], words);
        }
        lay(waypoint, door);
    }

    /** Pushes for so many rounds; then in each turn flips the corners that point one way, and pushes again. */
    void stretch(int rounds, int turns) {
        for (int turn = -rounds; turn < turns; turn++) {
            for (int upper = 1; turn >= 0 && upper < rows; upper++) {
                flipCorners(upper, turn >> 1 & 1, (turn ^ turn >> 1) & 1);
            }
            // Each row is pushed on as soon as it has been pushed into, so one round can cross a whole board.
            for (int upper = 1; upper < rows; upper++) {
                pushToRow(upper, upper + 1);
                pushAside(upper, 0);
            }
            for (int upper = rows - 1; upper > 0; upper--) {
                pushToRow(upper + 1, upper);
                pushAside(upper, 1);
            }
        }
    }

    private void pushToRow(int from, int to) {
        long[] rungs = along[Math.min(from, to)];
        RowLoops.pushToRow(across[from], across[to], rungs, free[to], notLast & WideGrid.EVEN_CELLS, words);
        RowLoops.pushToRow(across[from], across[to], rungs, free[to], notLast & ~WideGrid.EVEN_CELLS, words);
    }

    private void pushAside(int upper, int side) {
        RowLoops.findPushes(squares, along[upper], free[upper], free[upper + 1], side, notLast, words);
        RowLoops.turnOver(across[upper], free[upper], squares, 1 - side, words);
        RowLoops.turnOver(across[upper + 1], free[upper + 1], squares, 1 - side, words);
    }

    /** As {@link LaneLoops#flipCorners}; the corner lies 0 or 1 below the upper row of its square. */
    private void flipCorners(int upper, int below, int side) {
        int near = upper + below;
        int far = upper + 1 - below;
        RowLoops.findCorners(squares, along[upper], across[near], free[far], side, words);
        RowLoops.turnOver(across[near], free[near], squares, side, words);
        RowLoops.turnOver(across[far], free[far], squares, 1 - side, words);
    }

    void dropDeadEnds() {
        clear(one);
        for (int row = 1; row <= rows; row++) {
            LaneLoops.union(other[row], start[row], door[row], words);
            LaneLoops.union(one[row], free[row], other[row], words);
        }
        for (int pass = 0; pass < 2 * DEAD_END_ROUNDS * rows; pass++) {
            int row = pass / rows % 2 == 0 ? 1 + pass % rows : rows - pass % rows;
            RowLoops.dropDeadEnds(one[row], one[row - 1], one[row + 1], other[row], notLast, words);
        }
        for (int row = 1; row <= rows; row++) {
            LaneLoops.intersect(free[row], one[row], words);
        }
    }

    /** Drops the free cells that the door cannot reach. */
    void dropUnreached() {
        spreadFrom(door, free);
        for (int row = 1; row <= rows; row++) {
            RowLoops.without(free[row], free[row], one[row], words);
        }
    }

    private void lay(long[][] from, long[][] goal) {
        int depth = spreadFrom(from, goal);
        long[][] head = one;
        long[][] next = other;
        clear(head);
        clear(route);
        for (; depth >= 0; depth--) {
            long[][] layer = depth == 0 ? from : layers.get(depth - 1);
            long[][] before = depth < 2 ? from : layers.get(depth - 2);
            for (int row = 1; row <= rows; row++) {
                RowLoops.enter(head[row], route[row], goal[row], layer[row], words);
                RowLoops.stepSideways(next[row], head[row], before[row], notLast, words);
            }
            for (int row = 1; row < rows; row++) {
                RowLoops.stepToRow(next[row], head[row + 1], before[row], words);
                RowLoops.stepToRow(next[row + 1], head[row], before[row + 1], words);
            }
            long[][] spent = head;
            head = next;
            next = spent;
        }
        for (int row = 1; row <= rows; row++) {
            RowLoops.join(across[row], along[row], free[row], route[row], route[row + 1], notLast, words);
        }
    }

    /** Searches through the free cells and the goal, and leaves those unseen in {@link #one}; returns the number of layers. */
    private int spreadFrom(long[][] source, long[][] goal) {
        for (int row = 1; row <= rows; row++) {
            LaneLoops.union(one[row], free[row], goal[row], words);
        }
        int depth = 0;
        for (long[][] layer = source; !isEmpty(layer); layer = layers.get(depth++)) {
            if (depth == layers.size() || layers.get(depth).length < rows + 2) {
                layers.subList(depth, layers.size()).clear();
                layers.add(new long[rows + 2][WORDS]);
            }
            for (int row = 1; row <= rows; row++) {
                long[] below = row == rows ? NOTHING : layer[row + 1];
                RowLoops.spread(layers.get(depth)[row], layer[row - 1], layer[row], below, one[row], notLast, words);
            }
        }
        return Math.max(0, depth - 1);
    }

    private boolean isEmpty(long[][] set) {
        for (int row = 1; row <= rows; row++) {
            if (!Arrays.equals(set[row], 0, words, NOTHING, 0, words)) {
                return false;
            }
        }
        return true;
    }

    private void clear(long[][] set) {
        for (int row = 1; row <= rows + 1; row++) {
            System.arraycopy(NOTHING, 0, set[row], 0, words);
        }
    }
}
