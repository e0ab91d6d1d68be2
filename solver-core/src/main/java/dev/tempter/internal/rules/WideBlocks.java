package dev.tempter.internal.rules;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.WideBoard;
import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/**
 * The {@code blocks} rule on a wide board: finds the chain of biconnected blocks between head and door. A walk that
 * entered any other block could leave only through the cell by which it came.
 */
public final class WideBlocks {
    public static final int UNUSABLE = -1;

    private final WideBoard board;

    /** By cell: its place in the depth-first order, from 1. The other arrays go by that place. */
    private final int[] placeOf;

    private final int[] cellAt;
    private final int[] parent;
    private final int[] lowest;
    private final byte[] nextDirection;
    private final int[] link;
    private int visited;
    private final IntArrayList gates = new IntArrayList();

    public WideBlocks(WideBoard board) {
        this.board = board;
        int places = board.openCells() + 1;
        placeOf = new int[board.size()];
        cellAt = new int[places];
        parent = new int[places];
        lowest = new int[places];
        nextDirection = new byte[places];
        link = new int[places];
    }

    /** Finds the chain within the given cells, which include head and door; returns false if there is none. */
    public boolean find(long[] cells, int head) {
        explore(cells, head);
        gates.clear();
        int door = placeOf[board.door()];
        if (door == 0) {
            return false;
        }
        // The tree's path to the door passes through every block of the chain, and no other.
        Arrays.fill(link, 0, visited + 1, UNUSABLE);
        gates.addInt(board.door());
        for (int place = door; place != 1; place = parent[place]) {
            if (beginsBlock(place)) {
                link[place] = gates.size() - 1;
                gates.addInt(cellAt[parent[place]]);
            }
        }
        for (int place = 2; place <= visited; place++) {
            link[place] = beginsBlock(place) ? link[place] : link[parent[place]];
        }
        return true;
    }

    /** How many blocks the chain has. They are numbered from the door back to the head. */
    public int count() {
        return gates.size() - 1;
    }

    /** The cell by which a walk leaves the block, and enters the one numbered lower; {@code count()} gives the head. */
    public int exit(int block) {
        return gates.getInt(block);
    }

    /** The block of a cell, or {@link #UNUSABLE}. A cell between two belongs to the one that it ends; the head to none. */
    public int blockOf(int cell) {
        return placeOf[cell] == 0 ? UNUSABLE : link[placeOf[cell]];
    }

    private boolean beginsBlock(int place) {
        return lowest[place] >= parent[place];
    }

    /** Tarjan's search, with the parents for its stack. */
    private void explore(long[] cells, int head) {
        for (; visited > 0; visited--) {
            placeOf[cellAt[visited]] = 0;
        }
        for (int place = visit(head, 0); place != 0; ) {
            if (nextDirection[place] == WideBoard.DIRECTIONS) {
                lowest[parent[place]] = Math.min(lowest[parent[place]], lowest[place]);
                place = parent[place];
                continue;
            }
            int neighbour = cellAt[place] + board.offset(nextDirection[place]++);
            if (placeOf[neighbour] != 0) {
                lowest[place] = Math.min(lowest[place], placeOf[neighbour]);
            } else if (Bits.get(cells, neighbour)) {
                place = visit(neighbour, place);
            }
        }
    }

    private int visit(int cell, int from) {
        int place = ++visited;
        placeOf[cell] = place;
        cellAt[place] = cell;
        parent[place] = from;
        lowest[place] = place;
        nextDirection[place] = 0;
        return place;
    }
}
