package dev.tempter.internal.text;

import dev.tempter.internal.board.Maze;
import dev.tempter.internal.board.PackedPuzzle;
import java.util.Arrays;

/** Collects a maze cell by cell. Its memory grows with the cells that arrive, never with what a header claims. */
public final class MazeBuilder {
    private long[] open = new long[1];
    private int rows;
    private int columns;
    private int size;
    private int start;
    private int door;

    /** The maze with these rows of {@code .XSD}; throws {@link FaultException} with the number of the row. */
    public static Maze of(String... rows) {
        MazeBuilder builder = new MazeBuilder();
        try {
            builder.begin(rows.length, rows.length == 0 ? 0 : rows[0].length(), 0);
            for (int row = 0; row < rows.length; row++) {
                if (rows[row].length() != builder.columns) {
                    throw new Malformed(
                            row, "row has " + rows[row].length() + " cells, the first has " + builder.columns);
                }
                for (int column = 0; column < builder.columns; column++) {
                    char cell = rows[row].charAt(column);
                    builder.add(".XSD".indexOf(cell) < 0 ? Symbol.OTHER : Symbol.of(cell), cell, row);
                }
            }
            builder.requireEnds(0);
            return builder.toMaze();
        } catch (Malformed fault) {
            throw new FaultException(new Fault(fault.line() + 1L, 0, fault.reason()));
        }
    }

    void begin(long rowCount, long columnCount, int line) {
        if (rowCount == 0 || columnCount == 0) {
            throw new Malformed(line, "a maze needs at least one row and one column");
        }
        if (Math.max(rowCount, columnCount) > Maze.MAX_SIDE) {
            throw new Malformed(line, "a side is over the limit of " + Maze.MAX_SIDE + " cells");
        }
        rows = (int) rowCount;
        columns = (int) columnCount;
        size = 0;
        start = -1;
        door = -1;
    }

    void add(Symbol symbol, int codePoint, int line) {
        if (symbol.cells() == 0) {
            String hint = codePoint == '/' ? "a comment may stand only between cases" : "cells are . X S D";
            throw new Malformed(line, Tokens.quote(Character.toString(codePoint)) + " is no cell; " + hint);
        }
        if (symbol == Symbol.START) {
            start = once(start, "S", line);
        } else if (symbol == Symbol.DOOR) {
            door = once(door, "D", line);
        }
        for (int i = 0; i < symbol.cells(); i++, size++) {
            int word = size / Long.SIZE;
            if (word == open.length) {
                open = Arrays.copyOf(open, 2 * word);
            }
            long before = size % Long.SIZE == 0 ? 0 : open[word];
            open[word] = before | (symbol == Symbol.WALL ? 0 : 1L << size);
        }
    }

    private int once(int earlier, String name, int line) {
        if (earlier >= 0) {
            throw new Malformed(line, "the maze has a second " + name);
        }
        return size;
    }

    void requireEnds(int line) {
        if (start < 0 || door < 0) {
            throw new Malformed(line, "the maze has no " + (start < 0 ? "S" : "D"));
        }
    }

    void addTo(CaseList cases, int steps) {
        if (size <= Long.SIZE) {
            cases.add(open[0], PackedPuzzle.of(rows, columns, start, door, steps));
        } else {
            cases.add(toMaze(), steps);
        }
    }

    private Maze toMaze() {
        return new Maze(rows, columns, Arrays.copyOf(open, (size + Long.SIZE - 1) / Long.SIZE), start, door);
    }
}
