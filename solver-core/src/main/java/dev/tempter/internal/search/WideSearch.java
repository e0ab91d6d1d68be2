package dev.tempter.internal.search;

import dev.tempter.internal.board.Walk;
import dev.tempter.internal.board.WideBoard;
import dev.tempter.internal.config.Techniques;
import dev.tempter.internal.rules.WideRules;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Outcome;
import dev.tempter.internal.work.Technique;
import org.jspecify.annotations.Nullable;

/** Depth-first search on a wide board. Moves are made and undone in place, and the stack is three arrays. */
public final class WideSearch {
    /** From this many cells on, a single node takes as long as the meter's usual stretch between polls. */
    private static final int CELLS_TO_POLL_EVERY_NODE = 1024;

    private static final int FOUND = -1;

    private final WideBoard board;
    private final int steps;
    private final Prefixes share;
    private final Meter meter;
    private final WideRules rules;
    private final boolean ordered;
    private final @Nullable WideRefutedTable table;

    // By depth: the head, the moves not yet tried, and the mark to restore on leaving.
    private final int[] path;
    private final byte[] untried;
    private final int[] marks;
    private long nextPrefix;

    private WideSearch(Techniques techniques, WideBoard board, int steps, Prefixes share, Meter meter) {
        this.board = board;
        this.steps = steps;
        this.share = share;
        this.meter = meter;
        rules = new WideRules(board, techniques, meter);
        ordered = techniques.has(Technique.ORDERING);
        int words = rules.usable().length;
        table = techniques.has(Technique.TABLE) && WideRefutedTable.suits(words) ? new WideRefutedTable(words) : null;
        path = new int[steps + 1];
        untried = new byte[steps];
        marks = new int[steps];
    }

    /** The search for a walk of at least one step. Its walk is in the board's own cells. */
    public static SearchJob job(Techniques techniques, WideBoard board, int steps) {
        return (share, meter, walk) -> new WideSearch(techniques, board, steps, share, meter).search(walk);
    }

    private Outcome search(Walk walk) {
        path[0] = board.start();
        if (rules.refutesByParity(path[0], steps)) {
            return Outcome.REFUTED;
        }
        boolean slowNodes = board.size() >= CELLS_TO_POLL_EVERY_NODE;
        for (int depth = 0; depth >= 0; depth = advance(depth)) {
            if (depth == share.depth() && !share.claim(nextPrefix++)) {
                continue;
            }
            if (meter.tick() || (slowNodes && meter.poll())) {
                return Outcome.ABORTED;
            }
            int moves = movesAt(depth);
            if (moves == FOUND) {
                path[steps] = board.door();
                walk.set(path, steps + 1);
                return Outcome.FOUND;
            }
            untried[depth] = (byte) moves;
        }
        return Outcome.REFUTED;
    }

    /** The moves worth trying from a new node, as bits. */
    private int movesAt(int depth) {
        int head = path[depth];
        int stepsLeft = steps - depth;
        boolean besideDoor = board.manhattan(head, board.door()) == 1;
        if (stepsLeft == 1) {
            return besideDoor ? FOUND : 0;
        }
        if (rules.refute(head, stepsLeft) != null) {
            return 0;
        }
        if (table != null
                && depth >= share.depth()
                && meter.counters().call(Technique.TABLE, table.contains(rules.usable(), head, stepsLeft))) {
            return 0;
        }
        return rules.ways(head) & ~(besideDoor ? 1 << board.direction(head, board.door()) : 0);
    }

    /** Backtracks as far as needed and makes the next move; returns the new depth, or -1 when the tree is done. */
    private int advance(int from) {
        int depth = from;
        while (untried[depth] == 0) {
            // A node that had no move at all is as quick to refute again as to look up.
            if (table != null && depth < from && depth >= share.depth()) {
                table.add(rules.usable(), path[depth], steps - depth);
            }
            if (depth == 0) {
                return -1;
            }
            rules.restore(marks[depth--]);
        }
        int direction =
                ordered ? mostHemmedIn(path[depth], untried[depth]) : Integer.numberOfTrailingZeros(untried[depth]);
        untried[depth] ^= (byte) (1 << direction);
        marks[depth + 1] = rules.mark();
        rules.drop(path[depth]);
        path[depth + 1] = path[depth] + board.offset(direction);
        return depth + 1;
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
}
