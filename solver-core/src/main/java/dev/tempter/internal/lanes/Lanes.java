package dev.tempter.internal.lanes;

import dev.tempter.internal.bitboard.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The stretch and the trimming rules on a group of boards at once. {@code WordStretch} and {@code WordRules} say why they hold. */
public final class Lanes {
    /** The arrays that a loop touches then stay in the first-level cache. */
    public static final int SIZE = 256;

    private static final long EVEN_COLUMNS = 0x5555555555555555L;
    private static final long EVEN_ROWS = 0x00FF00FF00FF00FFL;
    private static final long[] NOTHING = new long[SIZE];

    /** Longer corridors are rare, and the scalar rule finishes them; picked on live6 and live8. */
    private static final int DEAD_END_ROUNDS = 6;

    private final long[] start = new long[SIZE];
    private final long[] door = new long[SIZE];
    private final long[] free = new long[SIZE];
    private final long[] waypoint = new long[SIZE];
    private final long[] route = new long[SIZE];
    private final long[] across = new long[SIZE];
    private final long[] along = new long[SIZE];
    private final long[] one = new long[SIZE];
    private final long[] other = new long[SIZE];
    private final List<long[]> layers = new ArrayList<>();
    private int lanes;

    /** Takes so many boards from an offset on. The free cells exclude start and door. */
    public void load(long[] freeCells, long[] starts, long[] doors, int from, int count) {
        lanes = count;
        System.arraycopy(freeCells, from, free, 0, count);
        System.arraycopy(starts, from, start, 0, count);
        System.arraycopy(doors, from, door, 0, count);
        System.arraycopy(NOTHING, 0, across, 0, count);
        System.arraycopy(NOTHING, 0, along, 0, count);
    }

    /** The cells that are neither on the lane's walk nor dropped. */
    public long free(int lane) {
        return free[lane];
    }

    /** The cells of the last leg that was laid, both ends included; none if there was no way. */
    public long route(int lane) {
        return route[lane];
    }

    /**
     * Writes out the two sets of edges of a lane's walk, shortened by pulling in U-turns.
     *
     * @return whether it had enough of them
     */
    public boolean copyWalk(int lane, int excessSteps, long[] into, int at) {
        long acrossEdges = across[lane];
        long alongEdges = along[lane];
        long square = 1;
        for (int excess = excessSteps; excess > 0 && square != 0; excess -= 2) {
            square = Grid.first(Grid.inThreeOf(
                    acrossEdges, acrossEdges >>> LaneLoops.ALONG, alongEdges, alongEdges >>> LaneLoops.ACROSS));
            acrossEdges ^= square | square << LaneLoops.ALONG;
            alongEdges ^= square | square << LaneLoops.ACROSS;
        }
        into[at] = acrossEdges;
        into[at + 1] = alongEdges;
        return square != 0;
    }

    public void layShortest() {
        lay(start, door);
    }

    /** Lays a shortest walk to a free cell, and one from there to the door. A lane with no waypoint gets no walk. */
    public void layThrough(long[] waypoints, int from) {
        System.arraycopy(waypoints, from, waypoint, 0, lanes);
        lay(start, waypoint);
        LaneLoops.intersect(waypoint, route, lanes);
        lay(waypoint, door);
    }

    /** Pushes for so many rounds; then in each turn flips the corners that point one way, and pushes again. */
    public void stretch(int rounds, int turns) {
        for (int turn = -rounds; turn < turns; turn++) {
            if (turn >= 0) {
                LaneLoops.flipCorners(
                        across, along, free, LaneLoops.ALONG * (turn >> 1 & 1), (turn ^ turn >> 1) & 1, lanes);
            }
            pushAll();
        }
    }

    private void pushAll() {
        for (int half = 0; half < 2; half++) {
            long columns = EVEN_COLUMNS << half & LaneLoops.NOT_LAST_COLUMN;
            long rows = EVEN_ROWS << LaneLoops.ALONG * half & LaneLoops.NOT_LAST_COLUMN;
            LaneLoops.pushDown(across, along, free, LaneLoops.ACROSS, LaneLoops.ALONG, columns, lanes);
            LaneLoops.pushUp(across, along, free, LaneLoops.ACROSS, LaneLoops.ALONG, columns, lanes);
            LaneLoops.pushDown(along, across, free, LaneLoops.ALONG, LaneLoops.ACROSS, rows, lanes);
            LaneLoops.pushUp(along, across, free, LaneLoops.ALONG, LaneLoops.ACROSS, rows, lanes);
        }
    }

    public void dropDeadEnds() {
        LaneLoops.union(one, start, door, lanes);
        for (int round = 0; round < DEAD_END_ROUNDS; round++) {
            LaneLoops.dropDeadEnds(free, one, lanes);
        }
    }

    /** Drops the free cells that the door cannot reach. */
    public void dropUnreached() {
        keepReached(door);
    }

    /** Drops the free cells that lie behind the door. */
    public void dropBehindDoor() {
        keepReached(start);
    }

    private void keepReached(long[] source) {
        System.arraycopy(source, 0, one, 0, lanes);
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
        for (long[] layer = from; !Arrays.equals(layer, 0, lanes, NOTHING, 0, lanes); layer = layers.get(depth++)) {
            if (depth == layers.size()) {
                layers.add(new long[SIZE]);
            }
            LaneLoops.spread(layers.get(depth), layer, one, goal, lanes);
        }
        System.arraycopy(NOTHING, 0, one, 0, lanes);
        System.arraycopy(NOTHING, 0, route, 0, lanes);
        // The last layer is empty, and the first is the source itself.
        for (int back = depth - 2; back >= -1; back--) {
            LaneLoops.stepBack(one, route, back < 0 ? from : layers.get(back), goal, lanes);
        }
        LaneLoops.join(across, along, free, route, lanes);
    }
}
