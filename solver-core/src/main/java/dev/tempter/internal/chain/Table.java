package dev.tempter.internal.chain;

import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The methods for a question, with their budgets. Of those that are due together, the earlier runs first.
 *
 * @param doubt an estimate delays a method at most so many times, since it may be wrong
 */
public record Table(double doubt, List<Row> rows) {
    /**
     * A method and its first budget: so many microseconds for each of the block's cells, up to a most.
     *
     * @param method gives one for each block, since it may remember something from run to run
     * @param nanosPerNode turns times into nodes, so that no choice depends on a clock
     * @param stage what switches it off, and gets the credit for its answers
     */
    public record Row(
            Stage stage, Supplier<Method> method, double nanosPerNode, double microsPerCell, double mostMillis) {
        double firstNanos(Block block) {
            return Math.min(1e3 * microsPerCell * block.board().openCells(), 1e6 * mostMillis);
        }

        /** Null if the settings leave the method out. */
        @Nullable
        Stage stageUnder(Settings settings) {
            if (stage instanceof Technique technique) {
                return settings.has(technique) ? stage : null;
            }
            return switch (settings.engine()) {
                case SEARCH -> stage.id() == Stage.SPLIT.id() ? Stage.SEARCH : null;
                case SWEEP -> stage.id() == Stage.SWEEP.id() ? stage : null;
                case SPLIT, AUTO -> stage.id() == Stage.SPLIT.id() || settings.sweeps() ? stage : null;
            };
        }
    }
}
