package dev.tempter.internal.chain;

import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.rules.WideDegrees;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import org.jspecify.annotations.Nullable;

/** The bound of the {@code degrees} rule, for blocks with a number of open cells in a range. */
public record BoundByDegrees(int minCells, int maxCells) implements BlockTechnique {
    @Override
    public @Nullable Stage stage(Settings settings) {
        return settings.has(Technique.DEGREES) ? Technique.DEGREES : null;
    }

    @Override
    public void apply(Block block, Inquiry inquiry, Meter meter) {
        WideBoard board = block.board();
        if (board.openCells() >= minCells && board.openCells() <= maxCells) {
            WideDegrees degrees = new WideDegrees(board);
            degrees.startFrom(block.longestWalk());
            int most = degrees.mostSteps(board.copyOfOpen(), board.start(), meter);
            meter.counters().call(Technique.DEGREES, most < block.possible().max());
            block.ruleOutAbove(most);
        }
    }
}
