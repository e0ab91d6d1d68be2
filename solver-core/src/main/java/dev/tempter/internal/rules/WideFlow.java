package dev.tempter.internal.rules;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.WideEdges;
import dev.tempter.internal.bitboard.WideGrid;
import dev.tempter.internal.work.Meter;
import java.util.Arrays;

/**
 * The {@code degrees} rule on bitboards of several words, for the positions of a search. {@link WordDegrees} gives the
 * argument. The edges are kept from one position to the next, and along them the flow stays at its maximum for nothing.
 */
final class WideFlow {
    private static final int NO_PATH = -1;

    /** To gain fewer edges than this, single augmenting paths are quicker than a greedy pass. */
    private static final int GREEDY_SHORTFALL = 24;

    private final WideGrid grid;
    private final Meter meter;

    final WideEdges chosen;

    /** The edges that it may choose or drop. At first these are all between its cells. */
    final WideEdges loose;

    /** The cells that could take another edge, and those that could take two. */
    private final long[] wanting;

    private final long[] bare;

    // What an exploration has reached; and of those, the cells entered by a vertical edge, and from a higher cell.
    final long[] explored;
    private final long[] cameAlong;
    private final long[] cameBack;
    private final long[] group;

    private final long[] cells;
    private final int door;
    private int head;

    // By colour: the cells that want an edge, and the edges that they want.
    private final int[] wantingCells = new int[2];
    private final int[] shortfall = new int[2];

    /** The caller keeps the usable cells, head and door included, in the given set. It may drop some, but never adds others. */
    WideFlow(WideGrid grid, long[] cells, int door, Meter meter) {
        this.grid = grid;
        this.cells = cells;
        this.door = door;
        this.meter = meter;
        chosen = new WideEdges(grid);
        loose = new WideEdges(grid);
        wanting = grid.emptySet();
        bare = grid.emptySet();
        explored = grid.emptySet();
        cameAlong = grid.emptySet();
        cameBack = grid.emptySet();
        group = grid.emptySet();
        for (int word = grid.first(); word < grid.end(); word++) {
            loose.across[word] = cells[word] & grid.left(cells, word);
            loose.along[word] = cells[word] & grid.up(cells, word);
        }
    }

    /** Goes on from the chosen edges, which the caller has made fit the cells. */
    void resume(int headBit) {
        head = headBit;
        countWants();
        if (shortfall[0] > GREEDY_SHORTFALL) {
            addEdgesGreedily();
        }
    }

    /** Brings the flow to its maximum; returns how many cells of a colour every walk leaves out. */
    int leftOut(int colour) {
        while (augment(explore(colour))) {
            // Each round gains an edge.
        }
        return leftOutOfGroups(colour);
    }

    /** Takes how many even and odd cells a walk could leave out. */
    boolean refutes(int headBit, int spareEven, int spareOdd) {
        dropStaleEdges(headBit);
        resume(headBit);
        if (wantingCells[0] <= spareEven && wantingCells[1] <= spareOdd) {
            return false;
        }
        while (augment(explore(0))) {
            if (grid.end() > Long.SIZE && meter.poll()) {
                return false;
            }
        }
        return (wantingCells[0] > spareEven && leftOutOfGroups(0) > spareEven)
                || (wantingCells[1] > spareOdd && leftOut(1) > spareOdd);
    }

    private void dropStaleEdges(int headBit) {
        for (int word = grid.first(); word < grid.end(); word++) {
            chosen.across[word] &= cells[word] & grid.left(cells, word);
            chosen.along[word] &= cells[word] & grid.up(cells, word);
        }
        // After a move off the chosen edges, the head still has two.
        int sides = chosen.sides(headBit);
        if (Integer.bitCount(sides) > 1) {
            int direction = Integer.numberOfTrailingZeros(sides);
            toggle(headBit, (direction & 1) == 0 ? 1 : grid.stride(), direction < 2);
        }
    }

    /** Edges that point the same way from cells of one colour share no cell, so each kind is added all at once. */
    private void addEdgesGreedily() {
        for (int turn = 0; turn < 4; turn++) {
            long colour = WideGrid.EVEN_CELLS << (turn & 1);
            long[] edges = turn < 2 ? chosen.across : chosen.along;
            long[] free = turn < 2 ? loose.across : loose.along;
            for (int word = grid.first(); word < grid.end(); word++) {
                long pairs = wanting[word] & WideGrid.lower(wanting, word, turn < 2 ? 1 : grid.stride());
                edges[word] |= pairs & free[word] & colour;
            }
            countWants();
        }
    }

    private void countWants() {
        int all = 0;
        int even = 0;
        int allBare = 0;
        int evenBare = 0;
        for (int word = grid.first(); word < grid.end(); word++) {
            long ends = Bits.only(head, word) | Bits.only(door, word);
            long wants = cells[word] & ~chosen.filled(word, ends);
            long wantsTwo = wants & ~chosen.withOne(word) & ~ends;
            wanting[word] = wants;
            bare[word] = wantsTwo;
            all += Long.bitCount(wants);
            even += Long.bitCount(wants & WideGrid.EVEN_CELLS);
            allBare += Long.bitCount(wantsTwo);
            evenBare += Long.bitCount(wantsTwo & WideGrid.EVEN_CELLS);
        }
        wantingCells[0] = even;
        wantingCells[1] = all - even;
        shortfall[0] = even + evenBare;
        shortfall[1] = all + allBare - shortfall[0];
    }

    /**
     * Floods from the colour's cells that want an edge: out by unchosen edges, back by chosen ones.
     *
     * @return a wanting cell of the other colour, or {@link #NO_PATH} if the flow is at its maximum
     */
    private int explore(int colour) {
        long own = WideGrid.EVEN_CELLS << colour;
        for (int word = grid.first(); word < grid.end(); word++) {
            explored[word] = wanting[word] & own;
        }
        for (int word = grid.first(); word < grid.end(); ) {
            long before = explored[word];
            long goals = exploreWord(word, own);
            if (goals != 0) {
                return word * Long.SIZE + Grid.index(goals);
            }
            word = explored[word] == before ? word + 1 : grid.before(word);
        }
        return NO_PATH;
    }

    /** Returns the wanting cells of the other colour that it has reached, at the first of which it stops. */
    private long exploreWord(int word, long own) {
        long seen = explored[word];
        long unseen = cells[word] & ~seen;
        long byLeft = ~(grid.right(chosen.across, word) ^ own) & grid.right(loose.across, word);
        long byRight = ~(chosen.across[word] ^ own) & loose.across[word];
        long byAbove = ~(grid.down(chosen.along, word) ^ own) & grid.down(loose.along, word);
        long byBelow = ~(chosen.along[word] ^ own) & loose.along[word];
        long fromLeft = grid.right(explored, word) & byLeft;
        long fromRight = grid.left(explored, word) & byRight;
        long fromAbove = grid.down(explored, word) & byAbove;
        long gained = (fromLeft | fromRight | fromAbove | (grid.up(explored, word) & byBelow)) & unseen;
        if (gained == 0) {
            return 0;
        }
        long vertical = cameAlong[word] & seen;
        long back = cameBack[word] & seen;
        long goals = wanting[word] & ~own;
        do {
            seen |= gained;
            unseen ^= gained;
            vertical |= gained & ~(fromLeft | fromRight);
            back |= gained & ~fromLeft & (fromRight | ~fromAbove);
            fromLeft = gained << 1 & byLeft;
            fromRight = gained >>> 1 & byRight;
            fromAbove = grid.downWithin(gained) & byAbove;
            gained = (fromLeft | fromRight | fromAbove | (grid.upWithin(gained) & byBelow)) & unseen;
        } while (gained != 0 && (seen & goals) == 0);
        explored[word] = seen;
        cameAlong[word] = vertical;
        cameBack[word] = back;
        return seen & goals;
    }

    /** Swaps chosen and unchosen edges on the way back from a cell that an exploration found, which gains an edge. */
    private boolean augment(int end) {
        if (end == NO_PATH) {
            return false;
        }
        int cell = end;
        do {
            int step = Bits.get(cameAlong, cell) ? grid.stride() : 1;
            cell = toggle(cell, step, Bits.get(cameBack, cell));
        } while (!Bits.get(wanting, cell));
        gainEdge(end);
        gainEdge(cell);
        return true;
    }

    private void gainEdge(int cell) {
        shortfall[cell & 1]--;
        if (Bits.get(bare, cell)) {
            Bits.clear(bare, cell);
        } else {
            Bits.clear(wanting, cell);
            wantingCells[cell & 1]--;
        }
    }

    /** Chooses or drops the edge to the neighbour that is a step higher or lower; returns that neighbour. */
    private int toggle(int cell, int step, boolean higher) {
        int low = higher ? cell : cell - step;
        chosen.toggle(2 * low + (step == 1 ? 0 : 1));
        return higher ? cell + step : low;
    }

    private int leftOutOfGroups(int colour) {
        long own = WideGrid.EVEN_CELLS << colour;
        Arrays.fill(group, grid.first(), grid.end(), 0);
        // Each group that is short of an odd number of edges loses half a cell more.
        int halves = shortfall[colour];
        for (int word = grid.first(), counted = 0; word < grid.end(); word++) {
            for (long seeds; (seeds = wanting[word] & own & ~bare[word] & ~group[word]) != 0; ) {
                group[word] |= Grid.first(seeds);
                grid.flood(group, explored, word, word);
                int total = shortOfOneIn(group, own);
                halves += (total - counted) & 1;
                counted = total;
            }
        }
        return halves / 2;
    }

    private int shortOfOneIn(long[] some, long colour) {
        int count = 0;
        for (int word = grid.first(); word < grid.end(); word++) {
            count += Long.bitCount(some[word] & wanting[word] & ~bare[word] & colour);
        }
        return count;
    }
}
