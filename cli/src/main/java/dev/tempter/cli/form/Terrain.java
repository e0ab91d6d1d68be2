package dev.tempter.cli.form;

import dev.tempter.internal.board.Bits;
import dev.tempter.internal.board.Maze;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A grid's open cells, and any starts and doors that are marked on it. */
final class Terrain {
    private final int rows;
    private final int columns;
    private final long[] open;

    /** For the start and then the door: its cell, or -1; and the line of a second one, or -1. */
    private final int[] marked = {-1, -1};

    private final int[] repeatedOn = {-1, -1};

    private Terrain(int rows, int columns) {
        if (rows == 0 || columns == 0) {
            throw new Flaw(0, "a maze needs at least one row and one column");
        }
        if (Math.max(rows, columns) > Maze.MAX_SIDE) {
            throw Flaw.sideTooLong();
        }
        this.rows = rows;
        this.columns = columns;
        open = Bits.create(rows * columns);
    }

    static Terrain of(List<Row> rows, Legend legend) {
        List<Legend.Meaning> first = rows.isEmpty() ? List.of() : rows.get(0).meanings(legend);
        Terrain terrain = new Terrain(rows.size(), first.size());
        for (int row = 0; row < rows.size(); row++) {
            List<Legend.Meaning> cells = row == 0 ? first : rows.get(row).meanings(legend);
            int line = rows.get(row).line();
            if (cells.size() != terrain.columns) {
                String hint = legend.has(' ') ? "; spaces count as cells here, at the end of a line too" : "";
                throw new Flaw(line, "row has " + cells.size() + " cells, the first has " + terrain.columns + hint);
            }
            for (int column = 0; column < cells.size(); column++) {
                terrain.set(row * terrain.columns + column, cells.get(column), line);
            }
        }
        return terrain;
    }

    /**
     * The usual case of a record, without the cost of its rows as lists: rows of one width in the usual symbols, parted
     * by single slashes, spaces or line feeds. Null for any other text, which {@link #of} then reads or refuses.
     */
    static @Nullable Terrain ofPlain(String text) {
        int columns = 0;
        while (columns < text.length() && Legend.USUAL.has(text.charAt(columns))) {
            columns++;
        }
        char separator = columns < text.length() ? text.charAt(columns) : '/';
        int rows = (text.length() + 1) / (columns + 1);
        boolean whole = text.length() <= rows * (columns + 1);
        if (columns == 0 || !whole || Math.max(rows, columns) > Maze.MAX_SIDE || "/ \n".indexOf(separator) < 0) {
            return null;
        }
        Terrain terrain = new Terrain(rows, columns);
        for (int row = 0, at = 0; row < rows; row++, at++) {
            for (int column = 0; column < columns; column++, at++) {
                Legend.Meaning meaning = Legend.USUAL.of(text.charAt(at));
                if (meaning == null) {
                    return null;
                }
                terrain.set(row * columns + column, meaning, 0);
            }
            if (at < text.length() && text.charAt(at) != separator) {
                return null;
            }
        }
        return terrain;
    }

    int rows() {
        return rows;
    }

    int columns() {
        return columns;
    }

    /** The cell that is marked as the start, or as the door. */
    int only(Legend.Meaning end) {
        String name = end == Legend.Meaning.START ? "start" : "door";
        if (marked[slot(end)] < 0) {
            throw new Flaw(0, "the maze has no " + name + "; mark it, or give --" + name + " ROW,COL");
        }
        if (repeatedOn[slot(end)] >= 0) {
            throw new Flaw(
                    repeatedOn[slot(end)], "the maze has a second " + name + "; an empty line must part two mazes");
        }
        return marked[slot(end)];
    }

    /** The number of an open cell. */
    int place(Completion.Cell cell, String role) {
        String given = role + " " + cell.row() + "," + cell.column();
        if (cell.row() >= rows || cell.column() >= columns) {
            throw new Flaw(0, given + " is outside the map, whose last cell is " + (rows - 1) + "," + (columns - 1));
        }
        if (!Bits.get(open, cell.row() * columns + cell.column())) {
            throw new Flaw(0, given + " is a blocked cell");
        }
        return cell.row() * columns + cell.column();
    }

    /** Mazes of one terrain share its cells. */
    Maze toMaze(int start, int door) {
        if (start == door) {
            throw new Flaw(0, "the door is the start too");
        }
        return new Maze(rows, columns, open, start, door);
    }

    private void set(int cell, Legend.Meaning meaning, int line) {
        // Walls come at random, so a branch on them would often be mispredicted.
        open[cell / Long.SIZE] |= meaning.openBit << cell;
        if (meaning == Legend.Meaning.START || meaning == Legend.Meaning.DOOR) {
            mark(cell, meaning, line);
        }
    }

    private void mark(int cell, Legend.Meaning end, int line) {
        int slot = slot(end);
        repeatedOn[slot] = marked[slot] >= 0 && repeatedOn[slot] < 0 ? line : repeatedOn[slot];
        marked[slot] = cell;
    }

    private static int slot(Legend.Meaning end) {
        return end == Legend.Meaning.START ? 0 : 1;
    }
}
