package dev.tempter.internal.rules;

import dev.tempter.internal.bitboard.WideBoard;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * The {@code blocks} rule on a wide board: finds the chain of biconnected blocks between start and door. A walk that
 * entered any other block could leave only through the cell by which it came.
 */
public final class WideBlocks {
    /** A block's cells, and the two of them by which a walk enters and leaves it. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
    public record Found(int[] cells, int entry, int exit) {}

    private final WideBoard board;
    private final Deque<Found> chain = new ArrayDeque<>();

    /** By cell: its place, from 1, on the stack of the cells whose block is not yet complete. The other arrays go by place. */
    private final int[] placeOf;

    private final int[] cellAt;
    private final int[] parent;
    private final int[] lowest;
    private final byte[] nextDirection;
    private int top;

    private WideBlocks(WideBoard board) {
        this.board = board;
        placeOf = new int[board.size()];
        cellAt = new int[board.openCells() + 1];
        parent = new int[cellAt.length];
        lowest = new int[cellAt.length];
        nextDirection = new byte[cellAt.length];
    }

    /** The blocks from start to door, by Tarjan's search. */
    public static Iterable<Found> chainOf(WideBoard board) {
        WideBlocks search = new WideBlocks(board);
        for (int place = search.visit(board.start(), 0); place != 0; ) {
            place = search.nextDirection[place] < WideBoard.DIRECTIONS ? search.advance(place) : search.retreat(place);
        }
        return search.chain;
    }

    private int visit(int cell, int from) {
        placeOf[cell] = ++top;
        cellAt[top] = cell;
        parent[top] = from;
        lowest[top] = top;
        nextDirection[top] = 0;
        return top;
    }

    private int advance(int place) {
        int neighbour = cellAt[place] + board.offset(nextDirection[place]++);
        if (placeOf[neighbour] == 0) {
            return board.isOpen(neighbour) ? visit(neighbour, place) : place;
        }
        lowest[place] = Math.min(lowest[place], placeOf[neighbour]);
        return place;
    }

    /** The chain grows back from the door: a block belongs to it if it holds the cell where the chain begins so far. */
    private int retreat(int place) {
        int above = parent[place];
        lowest[above] = Math.min(lowest[above], lowest[place]);
        if (lowest[place] == above) {
            int exit = chain.isEmpty() ? board.door() : chain.getFirst().entry();
            if (placeOf[exit] >= place) {
                int[] cells = Arrays.copyOfRange(cellAt, place - 1, top + 1);
                cells[0] = cellAt[above];
                chain.addFirst(new Found(cells, cells[0], exit));
            }
            top = place - 1;
        }
        return above;
    }
}
