package dev.tempter.bench.workload;

import dev.tempter.bench.LabException;
import dev.tempter.internal.bitboard.Maze;

/**
 * Random mazes. Each draws its rows, its columns and its share of walls from the ranges.
 *
 * @param walls the chance, in percent, that a cell is a wall
 */
public record Recipe(Range rows, Range columns, Range walls, Steps steps) implements CaseSource {
    /** Beyond this, hardly any maze has a live T, and drawing one would take for ever. */
    private static final int MAX_WALL_PERCENT = 90;

    /** The edge needs each maze's longest walk, which costs time exponential in the shorter side. */
    private static final int MAX_EDGE_WIDTH = 12;

    private static final int MAX_HEADER_BYTES =
            (Maze.MAX_SIDE + " " + Maze.MAX_SIDE + " " + Maze.MAX_SIDE * Maze.MAX_SIDE + "\n").length();

    /** How T is chosen. */
    public enum Steps {
        /** From 1 to the judge's 49, or to the last cell of a larger maze. */
        UNIFORM,
        /** Of the right parity, from the Manhattan distance to the number of open cells less one. */
        LIVE,
        /** The longest walk's length, which is YES, or two more, which is NO. */
        EDGE
    }

    public Recipe {
        if (Math.min(rows.least(), columns.least()) < 1 || Math.max(rows.most(), columns.most()) > Maze.MAX_SIDE) {
            throw LabException.badInput("a side must be from 1 to " + Maze.MAX_SIDE + " cells");
        }
        if (rows.most() * columns.most() < 2) {
            throw LabException.badInput("a maze needs two cells, for S and D");
        }
        if (walls.most() > MAX_WALL_PERCENT) {
            throw LabException.badInput("--walls must be from 0 to " + MAX_WALL_PERCENT + " percent");
        }
        if (steps == Steps.EDGE && Math.min(rows.most(), columns.most()) > MAX_EDGE_WIDTH) {
            throw LabException.badInput("--steps edge solves each maze, so one side must be at most " + MAX_EDGE_WIDTH);
        }
    }

    static Recipe square(Range side, int maxWalls, Steps steps) {
        return new Recipe(side, side, new Range(0, maxWalls), steps);
    }

    @Override
    public Pen pen(long seed) {
        return new MazePen(this, seed);
    }

    @Override
    public int maxCaseBytes() {
        return MAX_HEADER_BYTES + rows.most() * (columns.most() + 1);
    }

    @Override
    public boolean isCostly() {
        return steps == Steps.EDGE;
    }
}
