package dev.tempter.cli.form;

import dev.tempter.internal.board.Bits;
import dev.tempter.internal.board.Maze;
import java.util.List;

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
            throw new Flaw(0, "a side is over the limit of " + Maze.MAX_SIDE + " cells");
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
        if (meaning != Legend.Meaning.WALL) {
            Bits.set(open, cell);
        }
        if (meaning == Legend.Meaning.START || meaning == Legend.Meaning.DOOR) {
            int slot = slot(meaning);
            repeatedOn[slot] = marked[slot] >= 0 && repeatedOn[slot] < 0 ? line : repeatedOn[slot];
            marked[slot] = cell;
        }
    }

    private static int slot(Legend.Meaning end) {
        return end == Legend.Meaning.START ? 0 : 1;
    }
}
