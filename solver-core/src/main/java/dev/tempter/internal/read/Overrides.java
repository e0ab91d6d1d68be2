package dev.tempter.internal.read;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.CaseList;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What the options add to a grid to make it a case. Each overrides what the grid says itself.
 *
 * @param steps T, {@link #ALL_CELLS} or {@link #NO_STEPS}
 * @param needsSteps whether the question has a T
 */
public record Overrides(
        Legend legend, @Nullable Cell start, @Nullable Cell door, int steps, boolean needsSteps) {
    public static final int NO_STEPS = -1;

    /** As for {@code tempter solve} with no options. */
    public static final Overrides NONE = new Overrides(Legend.USUAL, null, null, NO_STEPS, true);

    /** A walk through every open cell. */
    public static final int ALL_CELLS = -2;

    /** A cell, counted from 0 at the top left. */
    public record Cell(int row, int column) implements Serializable {}

    /** Adds a grid that begins on a line as a case; {@code ownSteps} is the T that came with it, or {@link #NO_STEPS}. */
    void addTo(CaseList cases, Terrain terrain, int ownSteps, int line) {
        terrain.sound(line);
        int first = start != null ? terrain.place(start, "--start", line) : only(terrain, Legend.Meaning.START, line);
        int last = door != null ? terrain.place(door, "--door", line) : only(terrain, Legend.Meaning.DOOR, line);
        if (first == last) {
            throw new Malformed(line, "the door is the start too");
        }
        terrain.addTo(cases, first, last, steps == ALL_CELLS ? terrain.openCells() - 1 : stepsOr(ownSteps, line));
    }

    /** Adds a maze that came with no T. */
    void addTo(CaseList cases, Maze maze, int line) {
        cases.add(maze, steps == ALL_CELLS ? maze.openCells() - 1 : stepsOr(NO_STEPS, line));
    }

    private int stepsOr(int ownSteps, int line) {
        if (steps == NO_STEPS && ownSteps == NO_STEPS && needsSteps) {
            throw new Malformed(
                    line,
                    "the maze has no T; give it with --steps T, or --steps all for a walk through every open cell");
        }
        return Math.max(0, steps == NO_STEPS ? ownSteps : steps);
    }

    private static int only(Terrain terrain, Legend.Meaning end, int line) {
        String name = end == Legend.Meaning.START ? "start" : "door";
        if (terrain.marked(end) < 0) {
            throw new Malformed(line, "the maze has no " + name + "; mark it, or give --" + name + " ROW,COL");
        }
        if (terrain.repeatedOn(end) >= 0) {
            throw new Malformed(
                    terrain.repeatedOn(end), "the maze has a second " + name + "; an empty line must part two mazes");
        }
        return terrain.marked(end);
    }

    int stepsFor(int openCells) {
        return steps == ALL_CELLS ? openCells - 1 : steps;
    }

    /** Whether the judge's own reader can do all that the options ask, apart from setting T. */
    public boolean leavesGridsAlone() {
        return legend.isUsual() && start == null && door == null;
    }
}
