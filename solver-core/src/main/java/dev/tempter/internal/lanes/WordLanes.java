package dev.tempter.internal.lanes;

import static dev.tempter.internal.lanes.LaneLoops.ACROSS;
import static dev.tempter.internal.lanes.LaneLoops.ALONG;

import dev.tempter.internal.bitboard.ByteColumns;
import dev.tempter.internal.bitboard.Colours;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.cases.CaseList;
import java.util.Arrays;

/** The lanes of boards with sides up to 8, each in one word as {@link ByteColumns}. */
final class WordLanes implements Lanes {
    /** The arrays that a loop touches then stay in the first-level cache. */
    private static final int SIZE = 256;

    /** With its header, such an array fills whole cache lines. So arrays that lie side by side are aligned alike, which vector loops need. */
    private static final int PADDED = SIZE + 6;

    private static final long EVEN_CELLS = 0xAA55AA55AA55AA55L;
    private static final long[] NOTHING = new long[PADDED];

    /** Longer corridors are rare, and the scalar rule finishes them; picked on live6 and live8. */
    private static final int DEAD_END_ROUNDS = 6;

    private static final int PUSH_ROUNDS = 4;

    /** Each restart looks for a free cell from this many cells further on, which spreads them over the board. */
    private static final int WAYPOINT_STRIDE = 39;

    // By board: its ends, its free cells, and those that its last walk left free.
    private final long[] starts = new long[BOARDS];
    private final long[] doors = new long[BOARDS];
    private final long[] cells = new long[BOARDS];
    private final long[] leftover = new long[BOARDS];

    // By lane.
    private final long[] start = new long[PADDED];
    private final long[] door = new long[PADDED];
    private final long[] free = new long[PADDED];
    private final long[] waypoint = new long[PADDED];
    private final long[] route = new long[PADDED];
    private final long[] across = new long[PADDED];
    private final long[] along = new long[PADDED];
    private final long[] one = new long[PADDED];
    private final long[] other = new long[PADDED];
    private final long[][] layers = new long[Long.SIZE][PADDED];
    private int lanes;

    @Override
    public int admit(int board, CaseList cases, int index) {
        long header = cases.storedHeaders()[index];
        starts[board] = 1L << PackedPuzzle.start(header);
        doors[board] = 1L << PackedPuzzle.door(header);
        cells[board] = cases.storedOpens()[index] ^ starts[board] ^ doors[board];
        return ByteColumns.manhattan(PackedPuzzle.start(header), PackedPuzzle.door(header));
    }

    @Override
    public int mostSteps(int board, boolean byColours) {
        long own = EVEN_CELLS ^ (Long.bitCount(EVEN_CELLS & starts[board]) - 1L);
        return byColours ? Colours.mostStepsIn(cells[board], own) : Long.bitCount(cells[board]) + 1;
    }

    @Override
    public int load(int[] boards, int from, int to) {
        lanes = Math.min(SIZE, to - from);
        for (int lane = 0; lane < lanes; lane++) {
            int board = boards[from + lane];
            free[lane] = cells[board];
            start[lane] = starts[board];
            door[lane] = doors[board];
        }
        System.arraycopy(NOTHING, 0, across, 0, lanes);
        System.arraycopy(NOTHING, 0, along, 0, lanes);
        return lanes;
    }

    @Override
    public void keepTrimmed(int lane, int board) {
        cells[board] = free[lane];
    }

    @Override
    public int measure(int lane, int board) {
        leftover[board] = free[lane];
        int noRoute = (Long.bitCount(route[lane]) - 1) >> 31;
        return (Long.bitCount(cells[board] ^ free[lane]) + 1) | noRoute;
    }

    @Override
    public boolean writeMoves(int lane, int board, int steps, int excess, byte[] into, int at) {
        long acrossEdges = across[lane];
        long alongEdges = along[lane];
        for (int left = excess; left > 0; left -= 2) {
            long square =
                    Grid.first(Grid.inThreeOf(acrossEdges, acrossEdges >>> ALONG, alongEdges, alongEdges >>> ACROSS));
            if (square == 0) {
                return false;
            }
            acrossEdges ^= square | square << ALONG;
            alongEdges ^= square | square << ACROSS;
        }
        ByteColumns.writeMoves(acrossEdges, alongEdges, Grid.index(starts[board]), steps, into, at);
        return true;
    }

    @Override
    public void layShortest() {
        lay(start, door);
    }

    @Override
    public void pickWaypoint(int lane, int board, int restart) {
        int turn = (restart + 1) * WAYPOINT_STRIDE;
        waypoint[lane] = Long.rotateLeft(Grid.first(Long.rotateRight(leftover[board] & cells[board], turn)), turn);
    }

    @Override
    public void layThroughWaypoint() {
        lay(start, waypoint);
        LaneLoops.intersect(waypoint, route, lanes);
        lay(waypoint, door);
    }

    @Override
    public void stretch(int turns) {
        for (int turn = -PUSH_ROUNDS; turn < turns; turn++) {
            if (turn >= 0) {
                LaneLoops.flipCorners(across, along, free, ALONG * (turn >> 1 & 1), (turn ^ turn >> 1) & 1, lanes);
            }
            for (int way = 0; way < 2; way++) {
                LaneLoops.push(across, along, free, ACROSS, ALONG, way * ALONG, lanes);
                LaneLoops.push(along, across, free, ALONG, ACROSS, way * ACROSS, lanes);
            }
        }
    }

    @Override
    public void dropDeadEnds() {
        LaneLoops.union(one, start, door, lanes);
        for (int round = 0; round < DEAD_END_ROUNDS; round++) {
            LaneLoops.dropDeadEnds(free, one, lanes);
        }
    }

    @Override
    public void dropUnreached(boolean byDoor) {
        System.arraycopy(byDoor ? door : start, 0, one, 0, lanes);
        do {
            LaneLoops.flood(one, free, lanes);
            System.arraycopy(one, 0, other, 0, lanes);
            LaneLoops.flood(one, free, lanes);
        } while (!Arrays.equals(one, 0, lanes, other, 0, lanes));
        LaneLoops.intersect(free, one, lanes);
    }

    private void lay(long[] from, long[] goal) {
        LaneLoops.union(one, free, goal, lanes);
        int depth = 0;
        for (long[] layer = from; !Arrays.equals(layer, 0, lanes, NOTHING, 0, lanes); layer = layers[depth++]) {
            LaneLoops.spread(layers[depth], layer, one, goal, lanes);
        }
        System.arraycopy(NOTHING, 0, one, 0, lanes);
        System.arraycopy(NOTHING, 0, route, 0, lanes);
        // The last layer is empty, and the first is the source itself.
        for (int back = depth - 2; back >= -1; back--) {
            LaneLoops.stepBack(one, route, back < 0 ? from : layers[back], goal, lanes);
        }
        LaneLoops.join(across, along, free, route, lanes);
    }
}
