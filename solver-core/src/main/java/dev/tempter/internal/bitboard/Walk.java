package dev.tempter.internal.bitboard;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;

/** A reusable record of a walk: its cells in order, from start to door. */
public final class Walk {
    private int[] cells = new int[Long.SIZE];
    private int size;

    public void clear() {
        size = 0;
    }

    public void add(int cell) {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, 2 * size);
        }
        cells[size++] = cell;
    }

    public void set(int[] source) {
        cells = Arrays.copyOf(source, Math.max(source.length, Long.SIZE));
        size = source.length;
    }

    /**
     * Follows a word board's edges from the start.
     *
     * @param across the cells joined to their right neighbour
     * @param along the cells joined to the one below
     */
    public void trace(Grid grid, long start, long across, long along) {
        clear();
        long previous = 0;
        for (long cell = start; cell != 0; ) {
            add(Grid.index(cell));
            long next = grid.joined(cell, across, along) & ~previous;
            previous = cell;
            cell = next;
        }
    }

    /** Follows letters from {@code UDLR}, which must be a walk in a maze of so many columns. */
    public void follow(int start, String moves, int columns) {
        int[] changes = {-columns, columns, -1, 1};
        clear();
        add(start);
        for (int step = 0; step < moves.length(); step++) {
            add(cells[step] + changes["UDLR".indexOf(moves.charAt(step))]);
        }
    }

    /** The number of steps, or -1 while empty. */
    public int steps() {
        return size - 1;
    }

    /** The cell that is reached after so many steps. */
    public int cell(int step) {
        return cells[step];
    }

    public int[] toArray() {
        return Arrays.copyOf(cells, size);
    }

    /** The same cells from the other end. */
    public static int[] reversed(int[] cells) {
        int[] reversed = new int[cells.length];
        for (int index = 0; index < cells.length; index++) {
            reversed[index] = cells[cells.length - 1 - index];
        }
        return reversed;
    }

    /** The letter of a step, counted from 0, in a maze of so many columns. The cells may be those of its {@link WideBoard}. */
    private char move(int step, int columns) {
        int change = cells[step + 1] - cells[step];
        if (columns == 1 || Math.abs(change) > 1) {
            return change > 0 ? 'D' : 'U';
        }
        return change > 0 ? 'R' : 'L';
    }

    /** Writes the letters of all steps. */
    public void copyMoves(int columns, byte[] into, int at) {
        for (int step = 0; step < steps(); step++) {
            into[at + step] = (byte) move(step, columns);
        }
    }

    public String moves(int columns) {
        byte[] moves = new byte[Math.max(0, steps())];
        copyMoves(columns, moves, 0);
        return new String(moves, US_ASCII);
    }
}
