package dev.tempter.internal.search;

import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.rules.WordRules;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Depth-first search on a word board. Positions are passed by value, so backtracking is a plain return. */
public final class WordSearch extends Searcher {

    // A node takes a few nanoseconds, or a hundred times as long where the rules look at the cells.
    private static final int PLAIN_GRAIN = 2048;
    private static final int JUDGED_GRAIN = 32;

    private final Techniques techniques;
    private final WordRules rules;
    private final boolean ordered;
    private final boolean judges;

    /** By steps left, the cells that the {@code manhattan} rule lets the head enter; so a move that it cuts is never made. */
    private final long[] inRange = new long[Long.SIZE];

    /** By width and cell; a look-up takes fewer instructions than four shifts. */
    private final long[][] neighboursByWidth = new long[Long.SIZE][0];

    // By steps left: the head; and, once a pause has unwound the search, the free cells and the moves not yet tried.
    private final int[] heads = new int[Long.SIZE];
    private final long[] freeAt = new long[Long.SIZE];
    private final long[] untried = new long[Long.SIZE];

    private Grid grid = Grid.of(1);
    private long[] neighbours = {};
    private long allFree;
    private long start;
    private long door;
    private long besideDoor;
    private int steps;
    private @Nullable WordTable table;

    private Prefix origin = Prefix.EMPTY;
    private int stoppedAt;
    private long cutMoves;

    public WordSearch(Techniques techniques, Meter meter) {
        super(meter);
        this.techniques = techniques;
        rules = new WordRules(techniques.without(Technique.MANHATTAN), meter.counters());
        ordered = techniques.has(Technique.ORDERING);
        judges = techniques.looksAtCells() || techniques.has(Technique.TABLE);
    }

    /** Turns to a new puzzle: a walk of 1 to 63 steps through the free cells, which exclude start and door. */
    public WordSearch begin(Grid grid, long free, long start, long door, int steps) {
        return pose(grid, free, start, door, steps, techniques.has(Technique.TABLE) ? WordTable.forNewSearch() : null);
    }

    @Override
    public Searcher partner(Meter own) {
        return new WordSearch(techniques, own).pose(grid, allFree, start, door, steps, table);
    }

    private WordSearch pose(Grid grid, long free, long start, long door, int steps, @Nullable WordTable table) {
        if (neighboursByWidth[grid.width()].length == 0) {
            neighboursByWidth[grid.width()] = tabulateNeighbours(grid);
        }
        this.neighbours = neighboursByWidth[grid.width()];
        this.grid = grid;
        this.allFree = free;
        this.start = start;
        this.door = door;
        this.steps = steps;
        this.table = table;
        besideDoor = grid.neighbours(door);
        heads[steps] = Grid.index(start);
        heads[0] = Grid.index(door);
        rules.begin(grid, door);
        long near = techniques.has(Technique.MANHATTAN) ? door : -1L;
        for (int stepsLeft = 1; stepsLeft <= steps; stepsLeft++) {
            inRange[stepsLeft] = near;
            near |= grid.neighbours(near);
        }
        return this;
    }

    private static long[] tabulateNeighbours(Grid grid) {
        long[] byCell = new long[Long.SIZE];
        for (int cell = 0; cell < Long.SIZE; cell++) {
            byCell[cell] = grid.neighbours(1L << cell);
        }
        return byCell;
    }

    @Override
    public int grain() {
        return judges ? JUDGED_GRAIN : PLAIN_GRAIN;
    }

    @Override
    void explore(Prefix from) {
        if (rules.refutesByParity(start, steps)) {
            return;
        }
        origin = from;
        cutMoves = 0;
        long free = allFree & from.usable();
        for (Prefix move = from; move.depth() > 0; move = move.parent()) {
            heads[steps - move.depth()] = move.head();
            free &= ~(1L << move.head());
        }
        long nodesBefore = nodes();
        visit(free, heads[steps - from.depth()], steps - from.depth());
        if (techniques.has(Technique.MANHATTAN)) {
            meter.counters().addCalls(Technique.MANHATTAN, nodes() - nodesBefore + cutMoves, cutMoves);
        }
    }

    /** Searches below a node; returns whether to stop. */
    private boolean visit(long free, int head, int stepsLeft) {
        if (isTimeToLook()) {
            return lookAndVisit(free, head, stepsLeft);
        }
        if (stepsLeft <= LastSteps.COUNT) {
            return (stepsLeft < LastSteps.COUNT || LastSteps.haveWalk(grid, free, neighbours[head], besideDoor))
                    && finish(free, head, stepsLeft);
        }
        heads[stepsLeft] = head;
        long exits = neighbours[head] & free;
        long moves = exits & inRange[stepsLeft];
        cutMoves += Long.bitCount(exits ^ moves);
        long usable = judges ? judge(free, head, moves, stepsLeft) : free;
        for (moves &= usable; moves != 0; ) {
            long move = next(moves, usable);
            moves ^= move;
            if (visit(usable ^ move, Grid.index(move), stepsLeft - 1)) {
                return leave(usable, moves, stepsLeft);
            }
        }
        return false;
    }

    /** Apart from {@link #visit}, which then need not save its registers for a call that is seldom made. */
    private boolean lookAndVisit(long free, int head, int stepsLeft) {
        heads[stepsLeft] = head;
        stoppedAt = stepsLeft;
        return mustStop() || visit(free, head, stepsLeft);
    }

    /** The cells that the rules leave usable; none, if they refute the position or it has been entered before. */
    private long judge(long free, int head, long moves, int stepsLeft) {
        if (moves == 0 || (ordered && Long.bitCount(moves) == 1)) {
            // A forced move leaves the rules nothing to choose between, so they wait for the next fork.
            return free;
        }
        if (rules.refute(free, 1L << head, stepsLeft) != null) {
            return 0;
        }
        long usable = rules.usable();
        boolean repeat = table != null && meter.counters().call(Technique.TABLE, table.enter(usable, head, stepsLeft));
        return repeat ? 0 : usable;
    }

    /** Reports a walk of the last steps; returns whether there is one. */
    private boolean finish(long free, int head, int stepsLeft) {
        heads[stepsLeft] = head;
        if (stepsLeft == 1) {
            return (besideDoor >>> head & 1) != 0 && report();
        }
        for (long moves = neighbours[head] & free & inRange[stepsLeft]; moves != 0; moves &= moves - 1) {
            if (finish(free ^ Grid.first(moves), Grid.index(moves), stepsLeft - 1)) {
                return true;
            }
        }
        return false;
    }

    @Override
    void write(Walk walk) {
        walk.clear();
        for (int stepsLeft = steps; stepsLeft >= 0; stepsLeft--) {
            walk.add(heads[stepsLeft]);
        }
    }

    private long next(long moves, long free) {
        return ordered ? mostHemmedIn(moves, free) : Grid.first(moves);
    }

    /** Warnsdorff's order: the cell with the fewest ways on is the likeliest to be lost if it is left for later. */
    private long mostHemmedIn(long moves, long free) {
        long oneWayOn = moves & ~grid.withTwoNeighboursIn(free | door);
        if (oneWayOn != 0) {
            return Grid.first(oneWayOn);
        }
        long twoWaysOn = moves & ~grid.withThreeNeighboursIn(free | door);
        return Grid.first(twoWaysOn != 0 ? twoWaysOn : moves);
    }

    /** Keeps what {@link #unexplored} needs of a node as the search unwinds; returns true. */
    private boolean leave(long free, long moves, int stepsLeft) {
        freeAt[stepsLeft] = free;
        untried[stepsLeft] = moves;
        return true;
    }

    @Override
    public List<Prefix> unexplored() {
        List<Prefix> branches = new ArrayList<>();
        addUnexplored(origin, steps - origin.depth(), branches);
        return branches;
    }

    private void addUnexplored(Prefix node, int stepsLeft, List<Prefix> branches) {
        if (stepsLeft == stoppedAt) {
            branches.add(node);
            return;
        }
        long free = freeAt[stepsLeft];
        addUnexplored(node.then(heads[stepsLeft - 1], free), stepsLeft - 1, branches);
        for (long moves = untried[stepsLeft]; moves != 0; ) {
            long move = next(moves, free);
            moves ^= move;
            branches.add(node.then(Grid.index(move), free));
        }
    }
}
