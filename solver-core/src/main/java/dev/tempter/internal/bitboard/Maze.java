package dev.tempter.internal.bitboard;

import java.io.Serializable;

/**
 * An immutable maze of any size. Cells are numbered row by row; start and door count as open.
 *
 * @param words a bit for each open cell; nobody changes them once they are handed over
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Maze(int rows, int columns, long[] words, int start, int door) implements Serializable {
    public static final int MAX_SIDE = 4096;

    public static Maze of(long open, long header) {
        return new Maze(
                PackedPuzzle.rows(header),
                PackedPuzzle.columns(header),
                new long[] {open},
                PackedPuzzle.start(header),
                PackedPuzzle.door(header));
    }

    public boolean isOpen(int cell) {
        return Bits.get(words, cell);
    }

    public int openCells() {
        return Bits.count(words);
    }

    public int manhattan() {
        return Math.abs(start / columns - door / columns) + Math.abs(start % columns - door % columns);
    }

    /** Whether the start is the door, as a scenario may say. The only walk then has no steps, and no engine is asked. */
    public boolean startsAtDoor() {
        return start == door;
    }

    public boolean fitsWord() {
        return words.length == 1 && !startsAtDoor();
    }

    /** The open cells of a maze that fits a word. */
    public long word() {
        return words[0];
    }

    /** The {@link PackedPuzzle} of a maze that fits a word. */
    public long header(int steps) {
        return PackedPuzzle.of(rows, columns, start, door, steps);
    }

    /** The cell as the judge writes it. */
    public char symbol(int cell) {
        if (cell == start) {
            return 'S';
        }
        if (cell == door) {
            return 'D';
        }
        return isOpen(cell) ? '.' : 'X';
    }

    /** The case in the judge's layout, with a final line end. */
    public String toText(int steps) {
        StringBuilder text = new StringBuilder(rows + " " + columns + " " + steps + "\n");
        for (int cell = 0; cell < rows * columns; cell++) {
            text.append(symbol(cell));
            if (cell % columns == columns - 1) {
                text.append('\n');
            }
        }
        return text.toString();
    }
}
