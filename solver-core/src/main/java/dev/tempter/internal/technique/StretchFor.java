package dev.tempter.internal.technique;

import dev.tempter.internal.chain.Block;
import dev.tempter.internal.chain.Inquiry;
import dev.tempter.internal.config.EngineChoice;
import dev.tempter.internal.config.Settings;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import org.jspecify.annotations.Nullable;

/** A turn of the stretch, for blocks that no sweep could decide. */
public record StretchFor(long nodes) implements BlockTechnique {
    @Override
    public @Nullable Stage stage(Settings settings) {
        return settings.engine() == EngineChoice.AUTO && settings.has(Technique.STRETCH) ? Technique.STRETCH : null;
    }

    @Override
    public void apply(Block block, Inquiry inquiry, Meter meter) {
        Stretch.stretch(block, inquiry, Long.MAX_VALUE, nodes, meter);
    }
}
