package dev.tempter.internal.policy;

import dev.tempter.internal.board.ByteColumns;
import dev.tempter.internal.board.PackedPuzzle;
import dev.tempter.internal.config.Techniques;
import dev.tempter.internal.text.CaseList;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import org.jspecify.annotations.Nullable;

/**
 * The tests that need only arithmetic: {@code cells}, {@code parity} and {@code manhattan}. Most cases of a judge's file
 * end here, in an order that no branch predictor can follow, so a batch screens 64 at a time without a branch.
 */
public final class Screen {
    public static final int BLOCK = Long.SIZE;

    private final Counters counters;
    private final long parityOn;
    private final long manhattanOn;

    // Of the latest block, a bit for each case that the test was the first to refute.
    private long byCells;
    private long byParity;
    private long byManhattan;

    Screen(Techniques techniques, Counters counters) {
        this.counters = counters;
        parityOn = techniques.has(Technique.PARITY) ? -1 : 0;
        manhattanOn = techniques.has(Technique.MANHATTAN) ? -1 : 0;
    }

    /** The first test that refutes one puzzle, or null. */
    @Nullable
    Stage refuter(int openCells, int distance, int steps) {
        if (lacksCells(openCells, steps) != 0) {
            return Stage.CELLS;
        }
        if ((hasWrongParity(distance, steps) & parityOn) != 0) {
            return Technique.PARITY;
        }
        return (isTooFar(distance, steps) & manhattanOn) != 0 ? Technique.MANHATTAN : null;
    }

    /** Screens up to {@link #BLOCK} cases; returns a bit for each that is refuted. Only a {@link ByteColumns} ever is. */
    public long refuted(CaseList cases, int from, int count) {
        long squares = 0;
        long cells = 0;
        long parity = 0;
        long manhattan = 0;
        for (int left = count; left > 0; left--) {
            int index = from + left - 1;
            long header = cases.storedHeader(index);
            int steps = PackedPuzzle.steps(header);
            int distance = ByteColumns.manhattan(PackedPuzzle.start(header), PackedPuzzle.door(header));
            squares = 2 * squares + PackedPuzzle.byteColumnsBit(header);
            cells = 2 * cells + lacksCells(Long.bitCount(cases.storedOpen(index)), steps);
            parity = 2 * parity + hasWrongParity(distance, steps);
            manhattan = 2 * manhattan + isTooFar(distance, steps);
        }
        byCells = squares & cells;
        byParity = squares & parity & parityOn & ~byCells;
        byManhattan = squares & manhattan & manhattanOn & ~byCells & ~byParity;
        return byCells | byParity | byManhattan;
    }

    /** Counts the refuted ones among the first cases of the latest block as decided. */
    public void settle(int count) {
        long settled = count == BLOCK ? -1 : (1L << count) - 1;
        counters.addDecided(Stage.CELLS, Long.bitCount(byCells & settled));
        counters.addDecided(Technique.PARITY, Long.bitCount(byParity & settled));
        counters.addDecided(Technique.MANHATTAN, Long.bitCount(byManhattan & settled));
    }

    private static int lacksCells(int openCells, int steps) {
        return ((openCells - 1 - steps) | (steps - 1)) >>> 31;
    }

    private static int hasWrongParity(int distance, int steps) {
        return (distance ^ steps) & 1;
    }

    private static int isTooFar(int distance, int steps) {
        return (steps - distance) >>> 31;
    }
}
