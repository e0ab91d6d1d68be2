package dev.tempter.internal.chain;

import dev.tempter.Engine;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds a technique that could run for ever to a number of nodes on each block.
 *
 * @param onlyInAuto whether it is meant to spare an engine, which a user who names one does not want
 */
public record Capped(BlockTechnique technique, Budget budget, boolean onlyInAuto) implements BlockTechnique {
    /** About a second's work, in cells of the stretch or states of the sweep. A vertex of the cover costs up to four times more. */
    public static final long SECOND = 16 << 20;

    /** The window prunes a sweep to well below its expected cost, so one this short is not worth sparing. */
    private static final long SHORT_SWEEP = SECOND / 2;

    /** A sweep that is expected to take longer may well run out of memory, so its cost says little. */
    private static final long LONG_SWEEP = 32 * SECOND;

    /** A block of no more cells than this is swept sooner than it is covered; picked on live boards of sides 9 to 16. */
    private static final int SMALL_BLOCK_CELLS = 120;

    /** How many nodes a block may have. */
    public interface Budget {
        long nodes(Block block, Meter meter);
    }

    /** So many nodes a cell, up to a most. */
    public static Capped perCell(long nodes, long most, BlockTechnique technique) {
        return new Capped(
                technique,
                (block, meter) -> Math.min(most, nodes * block.board().size()),
                false);
    }

    /** The same, but nothing for a small block. */
    public Capped ifLarge() {
        return new Capped(
                technique,
                (block, meter) -> block.board().openCells() > SMALL_BLOCK_CELLS ? budget.nodes(block, meter) : 0,
                onlyInAuto);
    }

    /** For a share of the work of the sweep that it may spare. */
    public static Capped shareOfSweep(double share, BlockTechnique technique) {
        Budget budget = (block, meter) -> {
            meter.expectLongCase();
            block.sweep().plan(SECOND / 8, block.workers(), meter);
            double cost = block.sweep().cost();
            return cost < SHORT_SWEEP ? 0 : (long) (share * Math.min(cost, LONG_SWEEP));
        };
        return new Capped(technique, budget, true);
    }

    public static Capped turn(long nodes, BlockTechnique technique) {
        return new Capped(technique, (block, meter) -> nodes, true);
    }

    /** A turn for a technique whose every node is a pass over the board. */
    public static Capped turnOfPasses(long cells, BlockTechnique technique) {
        return new Capped(technique, (block, meter) -> cells / block.board().size() + 1, true);
    }

    @Override
    public @Nullable Stage stage(Settings settings) {
        return onlyInAuto && settings.engine() != Engine.AUTO ? null : technique.stage(settings);
    }

    @Override
    public List<List<Block>> groups(List<Block> blocks) {
        return technique.groups(blocks);
    }

    @Override
    public void apply(Block block, Inquiry inquiry, Meter meter) {
        meter.capAfter(budget.nodes(block, meter));
        if (!meter.poll()) {
            technique.apply(block, inquiry, meter);
        }
        meter.uncap();
    }
}
