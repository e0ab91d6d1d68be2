package dev.tempter.internal.bitboard;

import java.util.Arrays;

/** A set of edges of a wide board, as four bits in each cell. A walk is one, and so is any part of one. */
public final class Edges {
    private final WideBoard board;
    private final byte[] sides;
    private int count;

    public Edges(WideBoard board) {
        this.board = board;
        sides = new byte[board.size()];
    }

    /** Replaces the edges with those of a walk. */
    public void lay(int[] walk) {
        Arrays.fill(sides, (byte) 0);
        count = 0;
        for (int index = 1; index < walk.length; index++) {
            toggle(walk[index - 1], board.direction(walk[index - 1], walk[index]));
        }
    }

    public int count() {
        return count;
    }

    /** A bit for each direction in which the cell has an edge. */
    public int sides(int cell) {
        return sides[cell];
    }

    public boolean has(int cell, int direction) {
        return (sides[cell] >> direction & 1) != 0;
    }

    public int degree(int cell) {
        return Integer.bitCount(sides[cell]);
    }

    public void toggle(int cell, int direction) {
        count += has(cell, direction) ? -1 : 1;
        sides[cell] ^= (byte) (1 << direction);
        sides[cell + board.offset(direction)] ^= (byte) (1 << (direction ^ 2));
    }

    /** Swaps the used and unused sides of the square that spans two directions from a cell. */
    public void turnOver(int cell, int direction, int sideways) {
        toggle(cell, direction);
        toggle(cell, sideways);
        toggle(cell + board.offset(direction), sideways);
        toggle(cell + board.offset(sideways), direction);
    }

    /**
     * Follows the edges from a cell until they end or come back to it.
     *
     * @param cells receives the cells in order
     * @return how many there are
     */
    public int follow(int from, int[] cells) {
        int size = 0;
        int cell = from;
        int onward = sides[from];
        cells[size++] = from;
        while (onward != 0) {
            int direction = Integer.numberOfTrailingZeros(onward);
            cell += board.offset(direction);
            if (cell == from) {
                break;
            }
            cells[size++] = cell;
            onward = sides[cell] & ~(1 << (direction ^ 2));
        }
        return size;
    }

    /** The cells from start to door, if the edges are a walk. */
    public int[] toWalk() {
        int[] cells = new int[count + 1];
        follow(board.start(), cells);
        return cells;
    }
}
