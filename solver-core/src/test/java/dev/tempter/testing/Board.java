package dev.tempter.testing;

import dev.tempter.Puzzle;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.read.CaseReader;
import java.util.ArrayList;
import java.util.List;

/** A maze as plain text, which tests can draw, turn and change without the solver's help. */
public record Board(List<String> rows) {
    public static Board of(String picture) {
        return new Board(picture.lines().toList());
    }

    public static Board of(char[] cells, int width) {
        List<String> rows = new ArrayList<>();
        for (int first = 0; first < cells.length; first += width) {
            rows.add(new String(cells, first, width));
        }
        return new Board(rows);
    }

    /** No walls, and from corner to corner. */
    public static Board empty(int height, int width) {
        return of(("S" + ".".repeat(height * width - 2) + "D").toCharArray(), width);
    }

    public int height() {
        return rows.size();
    }

    public int width() {
        return rows.get(0).length();
    }

    /** Row by row. */
    public char[] cells() {
        return String.join("", rows).toCharArray();
    }

    public int indexOf(char symbol) {
        return String.join("", rows).indexOf(symbol);
    }

    public Board transposed() {
        char[] cells = new char[height() * width()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = rows.get(cell % height()).charAt(cell / height());
        }
        return of(cells, height());
    }

    public Board mirrored() {
        return new Board(rows.stream()
                .map(row -> new StringBuilder(row).reverse().toString())
                .toList());
    }

    /** All eight, which have the same answers. */
    public List<Board> orientations() {
        List<Board> all = new ArrayList<>();
        for (Board turned = this; all.size() < 8; turned = turned.transposed().mirrored()) {
            all.add(turned);
            all.add(turned.mirrored());
        }
        return all;
    }

    /** The same maze, with so many columns of wall before and after it. */
    public Board padded(int before, int after) {
        return new Board(rows.stream()
                .map(row -> "X".repeat(before) + row + "X".repeat(after))
                .toList());
    }

    public Puzzle puzzle(int steps) {
        return Puzzle.of(steps, rows.toArray(String[]::new));
    }

    public Maze maze() {
        return CaseReader.ofRows(rows.toArray(String[]::new));
    }

    /** As a case in the judge's layout. */
    public String text(long steps) {
        return height() + " " + width() + " " + steps + "\n" + String.join("\n", rows) + "\n";
    }

    @Override
    public String toString() {
        return String.join("/", rows);
    }
}
