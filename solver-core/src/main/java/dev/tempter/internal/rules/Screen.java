package dev.tempter.internal.rules;

import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import org.jspecify.annotations.Nullable;

/**
 * The tests that need only arithmetic: {@code cells}, {@code parity} and {@code manhattan}. Most cases of a
 * judge's file end here, in an order that no branch predictor can follow, so each test gives a bit rather than a branch.
 */
public final class Screen {
    private final int parityOn;
    private final int manhattanOn;

    public Screen(Techniques techniques) {
        parityOn = techniques.has(Technique.PARITY) ? 1 : 0;
        manhattanOn = techniques.has(Technique.MANHATTAN) ? 1 : 0;
    }

    /** The first test that refutes one puzzle, or null. */
    @Nullable
    public Stage refuter(int openCells, int distance, int steps) {
        if (lacksCells(openCells, steps) != 0) {
            return Stage.CELLS;
        }
        if (hasWrongParity(distance, steps) != 0) {
            return Technique.PARITY;
        }
        return isTooFar(distance, steps) != 0 ? Technique.MANHATTAN : null;
    }

    public static int lacksCells(int openCells, int steps) {
        return ((openCells - 1 - steps) | (steps - 1)) >>> 31;
    }

    public int hasWrongParity(int distance, int steps) {
        return (distance ^ steps) & parityOn;
    }

    public int isTooFar(int distance, int steps) {
        return (steps - distance) >>> 31 & manhattanOn;
    }
}
