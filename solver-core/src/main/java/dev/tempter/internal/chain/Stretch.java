package dev.tempter.internal.chain;

import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.stretch.WideStretch;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import org.jspecify.annotations.Nullable;

/**
 * Lengthens the longest walk at hand by the local search of {@link WideStretch}.
 *
 * @param patience how many rounds in a row may gain nothing
 */
public record Stretch(long patience) implements BlockTechnique {
    @Override
    public @Nullable Stage stage(Settings settings) {
        return settings.has(Technique.STRETCH) ? Technique.STRETCH : null;
    }

    @Override
    public void apply(Block block, Inquiry inquiry, Meter meter) {
        int target = inquiry.target(block);
        if (block.longestWalk().length <= target) {
            int[] walk =
                    new WideStretch(block.board(), block.longestWalk(), meter.nodes()).stretch(target, patience, meter);
            meter.counters().call(Technique.STRETCH, walk.length > target);
            if (walk.length > block.longestWalk().length) {
                block.learn(walk);
            }
        }
    }
}
