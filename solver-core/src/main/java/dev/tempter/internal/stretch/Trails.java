package dev.tempter.internal.stretch;

import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.work.Meter;
import java.util.SplittableRandom;
import org.agrona.collections.IntArrayList;

/**
 * Takes free cells into a walk from any distance. Along a closed trail through a free cell, edges are alternately added
 * and removed, and both added where the trail passes another free cell. Every cell keeps two edges or none, but the
 * walk may shed loops, which {@link Loops} then splices back in.
 */
final class Trails {
    /** How many other free cells a trail may pass through before it is given up. */
    private static final int MAX_HOPS = 5;

    private static final int NOWHERE = -1;

    private final WideBoard board;
    private final Edges edges;
    private final SplittableRandom random;
    private final int[] seenBy;
    private int search;

    /** By tip: the direction of the edge added towards it, and above that, of the edge removed. */
    private final byte[] cameBy;

    private final int[] queue;
    private final IntArrayList changes = new IntArrayList();

    Trails(WideBoard board, Edges edges, SplittableRandom random) {
        this.board = board;
        this.edges = edges;
        this.random = random;
        seenBy = new int[board.size()];
        cameBy = new byte[board.size()];
        queue = new int[board.openCells()];
    }

    /** Tries to close a trail through a free cell, looking at about {@code reach} cells a hop. A failure changes nothing. */
    boolean closeThrough(int origin, int reach, Meter meter) {
        changes.clear();
        int tip = origin;
        for (int hop = 0; hop <= MAX_HOPS && tip != NOWHERE; hop++) {
            tip = hop(tip, origin, reach, meter);
            if (tip == origin) {
                return true;
            }
        }
        while (!changes.isEmpty()) {
            int change = changes.popInt();
            edges.toggle(change >> 2, change & 3);
        }
        return false;
    }

    /**
     * The tip is the cell that lacks an edge. Joining it to a cell of the walk passes the lack on to one of that cell's
     * partners. Moves the tip in this way to the origin if it can, or else to the nearest free cell; returns which.
     */
    private int hop(int from, int origin, int reach, Meter meter) {
        boolean canClose = ((from ^ origin) & 1) != 0;
        int turn = random.nextInt() & 3;
        int nearestTip = NOWHERE;
        int nearestDirection = 0;
        seenBy[from] = ++search;
        queue[0] = from;
        int size = 1;
        for (int next = 0; next < size && next < reach && (canClose || nearestTip == NOWHERE); next++) {
            meter.count(1);
            int tip = queue[next];
            for (int way = 0; way < WideBoard.DIRECTIONS; way++) {
                int direction = (way + turn) & 3;
                int neighbour = tip + board.offset(direction);
                if (edges.has(tip, direction) || !board.isOpen(neighbour)) {
                    continue;
                }
                if (neighbour == origin) {
                    return apply(from, tip, direction);
                }
                if (edges.sides(neighbour) == 0 && nearestTip == NOWHERE) {
                    nearestTip = tip;
                    nearestDirection = direction;
                }
                size = passOn(neighbour, direction, origin, size);
            }
        }
        return nearestTip == NOWHERE ? NOWHERE : apply(from, nearestTip, nearestDirection);
    }

    private int passOn(int joined, int direction, int origin, int queued) {
        int size = queued;
        for (int sides = edges.sides(joined); sides != 0; sides &= sides - 1) {
            int removed = Integer.numberOfTrailingZeros(sides);
            int partner = joined + board.offset(removed);
            if (seenBy[partner] != search && partner != origin && seenBy[joined] != search) {
                seenBy[partner] = search;
                cameBy[partner] = (byte) (direction | removed << 2);
                queue[size++] = partner;
            }
        }
        seenBy[joined] = search;
        return size;
    }

    private int apply(int from, int last, int direction) {
        change(last, direction);
        for (int tip = last; tip != from; ) {
            int added = cameBy[tip] & 3;
            int removed = cameBy[tip] >> 2;
            change(tip, removed ^ 2);
            tip -= board.offset(removed) + board.offset(added);
            change(tip, added);
        }
        return last + board.offset(direction);
    }

    private void change(int cell, int direction) {
        edges.toggle(cell, direction);
        changes.addInt(cell << 2 | direction);
    }
}
