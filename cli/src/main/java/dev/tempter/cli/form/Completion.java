package dev.tempter.cli.form;

import dev.tempter.internal.board.Maze;
import dev.tempter.internal.text.CaseList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the options add to a grid to make it a case. Each overrides what the grid says itself.
 *
 * @param steps T, {@link #ALL_CELLS} or {@link #NO_STEPS}
 * @param needsSteps whether the question has a T
 */
public record Completion(
        Legend legend, @Nullable Cell start, @Nullable Cell door, int steps, boolean needsSteps) {
    public static final int NO_STEPS = -1;

    /** A walk through every open cell. */
    public static final int ALL_CELLS = -2;

    /** A cell, counted from 0 at the top left. */
    public record Cell(int row, int column) {}

    /** Adds a grid as a case; {@code ownSteps} is the T that came with it, or {@link #NO_STEPS}. */
    void addTo(CaseList cases, List<Row> rows, int ownSteps) {
        addTo(cases, Terrain.of(rows, legend), ownSteps);
    }

    void addTo(CaseList cases, Terrain terrain, int ownSteps) {
        int first = start != null ? terrain.place(start, "--start") : terrain.only(Legend.Meaning.START);
        int last = door != null ? terrain.place(door, "--door") : terrain.only(Legend.Meaning.DOOR);
        addTo(cases, terrain.toMaze(first, last), ownSteps);
    }

    void addTo(CaseList cases, Maze maze, int ownSteps) {
        if (steps == NO_STEPS && ownSteps == NO_STEPS && needsSteps) {
            throw new Flaw(
                    0, "the maze has no T; give it with --steps T, or --steps all for a walk through every open cell");
        }
        cases.add(maze, Math.max(0, steps == NO_STEPS ? ownSteps : stepsFor(maze.openCells())));
    }

    int stepsFor(int openCells) {
        return steps == ALL_CELLS ? openCells - 1 : steps;
    }

    /** Whether the judge's own reader can do all that the options ask, apart from setting T. */
    boolean leavesGridsAlone() {
        return legend.equals(Legend.USUAL) && start == null && door == null;
    }
}
