package dev.tempter.internal.search;

import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.rules.WideRules;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Depth-first search on a wide board. Moves are made and undone in place, and the stack is three arrays. */
public final class WideSearch extends Searcher {
    /** Rules that look at the cells take some microseconds for this many. */
    private static final int CELLS_PER_GRAIN = 512;

    private final Techniques techniques;
    private final WideBoard board;
    private final int steps;
    private final @Nullable WideTable table;
    private final WideRules rules;

    // By depth: the head, the moves not yet tried, and the mark to restore on leaving.
    private final int[] path;
    private final byte[] untried;
    private final int[] marks;

    private Prefix origin = Prefix.EMPTY;
    private int depth;

    private WideSearch(Techniques techniques, WideBoard board, int steps, @Nullable WideTable table, Meter meter) {
        super(meter);
        this.techniques = techniques;
        this.board = board;
        this.steps = steps;
        this.table = table;
        rules = new WideRules(board, techniques, meter);
        path = new int[steps + 1];
        untried = new byte[steps];
        marks = new int[steps];
        path[0] = board.start();
        path[steps] = board.door();
    }

    /** The search for a walk of at least one step. Its walk is in the board's own cells. */
    public static SearchJob job(Techniques techniques, WideBoard board, int steps) {
        boolean remembers = techniques.has(Technique.TABLE) && WideTable.suits(board);
        return meter -> new WideSearch(techniques, board, steps, remembers ? new WideTable() : null, meter);
    }

    @Override
    public Searcher partner(Meter own) {
        return new WideSearch(techniques, board, steps, table, own);
    }

    @Override
    public int grain() {
        return techniques.looksAtCells() ? Math.max(1, CELLS_PER_GRAIN / board.size()) : CELLS_PER_GRAIN;
    }

    @Override
    void explore(Prefix from) {
        if (rules.refutesByParity(path[0], steps)) {
            return;
        }
        origin = from;
        System.arraycopy(from.cells(), 0, path, 1, from.depth());
        rules.rewind();
        for (depth = 0; depth < from.depth(); depth++) {
            rules.drop(path[depth]);
        }
        boolean stop;
        do {
            stop = visit();
        } while (!stop && advance());
    }

    /** Finds the moves worth trying from a new node; returns whether to stop. */
    private boolean visit() {
        if (isTimeToLook()) {
            return mustStop() || visit();
        }
        int head = path[depth];
        int stepsLeft = steps - depth;
        int toDoor = directionBit(board.door() - head);
        untried[depth] =
                (byte) (stepsLeft == 1 || isHopeless(head, stepsLeft, toDoor) ? 0 : rules.ways(head) & ~toDoor);
        return stepsLeft == 1 && toDoor != 0 && report();
    }

    /** The bit of the direction that changes a cell's number by so much, or none. */
    private int directionBit(int change) {
        int size = Math.abs(change);
        return size == 1 || size == board.stride() ? 1 << board.direction(0, change) : 0;
    }

    private boolean isHopeless(int head, int stepsLeft, int toDoor) {
        if (toDoor == 0
                && depth > origin.depth()
                && techniques.has(Technique.ORDERING)
                && Integer.bitCount(rules.ways(head)) < 2) {
            // A forced move leaves the rules nothing to choose between, so they wait for the next fork.
            return false;
        }
        return rules.refute(head, stepsLeft) != null
                || (table != null
                        && meter.counters().call(Technique.TABLE, table.enter(rules.usable(), head, stepsLeft)));
    }

    @Override
    void write(Walk walk) {
        walk.set(path);
    }

    /** Backtracks as far as needed and makes the next move; returns false when the subtree is done. */
    private boolean advance() {
        while (untried[depth] == 0) {
            if (depth == origin.depth()) {
                return false;
            }
            retreat();
        }
        int cell = takeMove();
        marks[depth + 1] = rules.mark();
        rules.drop(path[depth]);
        path[++depth] = cell;
        return true;
    }

    private void retreat() {
        rules.restore(marks[depth--]);
    }

    /** Strikes the next move off the untried ones; returns the cell that it enters. */
    private int takeMove() {
        int moves = untried[depth];
        int direction = techniques.has(Technique.ORDERING)
                ? mostHemmedIn(path[depth], moves)
                : Integer.numberOfTrailingZeros(moves);
        untried[depth] ^= (byte) (1 << direction);
        return path[depth] + board.offset(direction);
    }

    /** Warnsdorff's order, as in {@link WordSearch}; among equals, the cell furthest from the door. */
    private int mostHemmedIn(int head, int moves) {
        int best = 0;
        long bestScore = Long.MAX_VALUE;
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            int cell = head + board.offset(direction);
            long score =
                    ((long) Integer.bitCount(rules.ways(cell)) << Integer.SIZE) - board.manhattan(cell, board.door());
            if (score < bestScore) {
                best = direction;
                bestScore = score;
            }
        }
        return best;
    }

    @Override
    public List<Prefix> unexplored() {
        Prefix[] nodes = new Prefix[depth - origin.depth() + 1];
        nodes[0] = origin;
        for (int below = 1; below < nodes.length; below++) {
            nodes[below] = nodes[below - 1].then(path[origin.depth() + below]);
        }
        List<Prefix> branches = new ArrayList<>();
        branches.add(nodes[nodes.length - 1]);
        for (int below = nodes.length - 2; below >= 0; below--) {
            retreat();
            while (untried[depth] != 0) {
                branches.add(nodes[below].then(takeMove()));
            }
        }
        return branches;
    }
}
