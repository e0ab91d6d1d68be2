package dev.tempter.internal.read;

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
    public record Cell(int row, int column) implements Serializable {
        /** Its number in a maze of a size; throws if it lies outside. */
        int numberIn(int rows, int columns, String role, int line) {
            if (row >= rows || column >= columns) {
                throw fault(role, "is outside the map, whose last cell is " + (rows - 1) + "," + (columns - 1), line);
            }
            return row * columns + column;
        }

        Malformed fault(String role, String cause, int line) {
            return new Malformed(line, role + " " + row + "," + column + " " + cause);
        }
    }

    /** The T of a case on a line, given the one that came with it or {@link #NO_STEPS}. */
    int stepsFor(int ownSteps, int openCells, int line) {
        if (steps == NO_STEPS && ownSteps == NO_STEPS && needsSteps) {
            throw new Malformed(
                    line,
                    "the maze has no T; give it with --steps T, or --steps all for a walk through every open cell");
        }
        return steps == ALL_CELLS ? openCells - 1 : Math.max(0, steps == NO_STEPS ? ownSteps : steps);
    }

    /** Whether the cells and the ends of every maze are as the judge's symbols say. */
    public boolean leavesGridsAlone() {
        return legend.isUsual() && start == null && door == null;
    }
}
