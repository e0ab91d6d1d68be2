package dev.tempter.internal.lanes;

import dev.tempter.internal.bitboard.Colours;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.WideGrid;
import dev.tempter.internal.cases.CaseList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The lanes of boards with sides up to 32. Each row is an array of its own, so the rows above and below are just other
 * arrays, and no bit crosses a word. A word holds that row of as many boards as fit:
 *
 * <pre>
 *   row 0   | board 0 | board 1 | board 2 | board 3 |   | board 4 | board 5 | ...
 *   row 1   | board 0 | board 1 | board 2 | board 3 |   | board 4 | board 5 | ...
 * </pre>
 *
 * A set of cells has an empty row above the boards and one below, so row r of a board is {@code set[r + 1]}.
 */
final class RowLanes implements Lanes {
    /** The words of a row; the arrays that a loop touches then stay in the first-level cache. */
    private static final int WORDS = 128;

    private static final long[] NOTHING = new long[WORDS];
    private static final int DEAD_END_ROUNDS = 3;

    private static final int EVEN_COLUMNS = 0x55555555;

    // By board: its index in the list, and how many free cells it has of the start's colour and in all.
    private final int[] indices = new int[BOARDS];
    private final int[] ownCount = new int[BOARDS];
    private final int[] freeCount = new int[BOARDS];

    private CaseList cases = new CaseList();

    /** As {@link CaseList#rowCells}: the free cells, and those that the last walk left free. */
    private int[] cells = {};

    private int[] leftover = {};

    /** By lane: its word, and its first bit there. */
    private final int[] wordOf = new int[BOARDS];

    private final int[] shiftOf = new int[BOARDS];

    // The edges of the walk that is being written, by row as in a set.
    private final int[] rights = new int[CaseList.MAX_ROW_SIDE + 2];
    private final int[] downs = new int[CaseList.MAX_ROW_SIDE + 2];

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

    static int manhattan(CaseList cases, int index) {
        int start = cases.startPlace(index);
        int door = cases.doorPlace(index);
        return Math.abs(CaseList.row(start) - CaseList.row(door))
                + Math.abs(CaseList.column(start) - CaseList.column(door));
    }

    @Override
    public int admit(int board, CaseList list, int index) {
        cases = list;
        if (cells.length < list.rowCells().length) {
            cells = new int[list.rowCells().length];
            leftover = new int[cells.length];
        }
        int first = list.firstRow(index);
        System.arraycopy(list.rowCells(), first, cells, first, list.rowCount(index));
        cells[first + CaseList.row(list.startPlace(index))] ^= 1 << list.startPlace(index);
        cells[first + CaseList.row(list.doorPlace(index))] ^= 1 << list.doorPlace(index);
        indices[board] = index;
        count(board);
        rows = Math.max(board == 0 ? 1 : rows, list.rowCount(index));
        pitch = Math.max(board == 0 ? 1 : pitch, list.columns(index));
        return manhattan(list, index);
    }

    private void count(int board) {
        int index = indices[board];
        int first = cases.firstRow(index);
        int colour = cases.startPlace(index) ^ CaseList.row(cases.startPlace(index));
        int own = 0;
        int all = 0;
        for (int row = cases.rowCount(index) - 1; row >= 0; row--) {
            own += Integer.bitCount(cells[first + row] & EVEN_COLUMNS << ((row ^ colour) & 1));
            all += Integer.bitCount(cells[first + row]);
        }
        ownCount[board] = own;
        freeCount[board] = all;
    }

    @Override
    public int mostSteps(int board, boolean byColours) {
        int all = freeCount[board];
        return byColours ? Colours.mostSteps(ownCount[board], all - ownCount[board]) : all + 1;
    }

    @Override
    public int load(int[] boards, int from, int to) {
        int count = Math.min(to - from, Math.min(BOARDS, Long.SIZE / pitch * WORDS));
        words = (count - 1) / (Long.SIZE / pitch) + 1;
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
        for (int lane = 0; lane < count; lane++) {
            wordOf[lane] = lane % words;
            shiftOf[lane] = lane / words * pitch;
            load(lane, indices[boards[from + lane]]);
        }
        return count;
    }

    private void load(int lane, int index) {
        int first = cases.firstRow(index);
        int word = wordOf[lane];
        int shift = shiftOf[lane];
        for (int row = cases.rowCount(index) - 1; row >= 0; row--) {
            free[row + 1][word] |= Integer.toUnsignedLong(cells[first + row]) << shift;
        }
        add(start, lane, cases.startPlace(index));
        add(door, lane, cases.doorPlace(index));
    }

    private void add(long[][] set, int lane, int place) {
        set[CaseList.row(place) + 1][wordOf[lane]] |= 1L << (shiftOf[lane] + CaseList.column(place));
    }

    /** Writes out a lane's rows of a set; returns how many cells they hold. */
    private int copy(long[][] set, int lane, int index, int[] into, int first) {
        int word = wordOf[lane];
        int shift = shiftOf[lane];
        int count = 0;
        for (int row = cases.rowCount(index) - 1; row >= 0; row--) {
            int some = (int) (set[row + 1][word] >>> shift) & -1 >>> -pitch;
            into[first + row] = some;
            count += Integer.bitCount(some);
        }
        return count;
    }

    @Override
    public void keepTrimmed(int lane, int board) {
        if (copy(free, lane, indices[board], cells, cases.firstRow(indices[board])) != freeCount[board]) {
            count(board);
        }
    }

    @Override
    public int measure(int lane, int board) {
        int index = indices[board];
        int last = cases.doorPlace(index);
        int steps = freeCount[board] + 1 - copy(free, lane, index, leftover, cases.firstRow(index));
        long atDoor = route[CaseList.row(last) + 1][wordOf[lane]] >>> (shiftOf[lane] + CaseList.column(last));
        return (atDoor & 1) == 0 ? -1 : steps;
    }

    @Override
    public boolean writeMoves(int lane, int board, int steps, int excess, byte[] into, int at) {
        int index = indices[board];
        copy(across, lane, index, rights, 1);
        copy(along, lane, index, downs, 1);
        for (int left = excess, row = 1; left > 0; ) {
            if (row == cases.rowCount(index)) {
                return false;
            }
            int square = (int) Grid.first(Grid.inThreeOf(rights[row], rights[row + 1], downs[row], downs[row] >>> 1));
            rights[row] ^= square;
            rights[row + 1] ^= square;
            downs[row] ^= square | square << 1;
            left -= square == 0 ? 0 : 2;
            row = square == 0 ? row + 1 : Math.max(1, row - 1);
        }
        int row = CaseList.row(cases.startPlace(index)) + 1;
        int column = CaseList.column(cases.startPlace(index));
        for (int step = 0, back = 0; step < steps; step++) {
            int sides = (rights[row] >>> column & 1)
                    | (downs[row] >>> column & 1) << 1
                    | (rights[row] << 1 >>> column & 1) << 2
                    | (downs[row - 1] >>> column & 1) << 3;
            int way = sides ^ back;
            into[at + step] = (byte) "RDLU".charAt(Integer.numberOfTrailingZeros(way));
            column += (way & 1) - (way >> 2 & 1);
            row += (way >> 1 & 1) - (way >> 3);
            back = (way << 2 | way >> 2) & 0xF;
        }
        return true;
    }

    @Override
    public void layShortest() {
        lay(start, door);
    }

    @Override
    public void pickWaypoint(int lane, int board, int restart) {
        int first = cases.firstRow(indices[board]);
        int count = cases.rowCount(indices[board]);
        int turn = restart * 5 % pitch;
        for (int left = count, row = restart * 7 % count; left > 0; left--, row = row + 1 == count ? 0 : row + 1) {
            int spare = leftover[first + row] & cells[first + row];
            if (spare != 0) {
                int column = Integer.numberOfTrailingZeros(Integer.rotateRight(spare, turn)) + turn;
                add(waypoint, lane, CaseList.place(row, CaseList.column(column)));
                return;
            }
        }
    }

    @Override
    public void layThroughWaypoint() {
        lay(start, waypoint);
        for (int row = 1; row <= rows; row++) {
            LaneLoops.intersect(waypoint[row], route[row], words);
        }
        lay(waypoint, door);
    }

    @Override
    public void stretch(int turns) {
        for (int turn = -(2 + pitch / 4); turn < turns; turn++) {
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

    @Override
    public void dropDeadEnds() {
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

    @Override
    public void dropUnreached(boolean byDoor) {
        spreadFrom(byDoor ? door : start, free);
        for (int row = 1; row <= rows; row++) {
            RowLoops.remove(free[row], one[row], words);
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
