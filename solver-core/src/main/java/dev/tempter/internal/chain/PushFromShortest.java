package dev.tempter.internal.chain;

import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import org.jspecify.annotations.Nullable;

/** Lengthens a shortest walk by pushes alone, which gives every length on the way. */
public final class PushFromShortest implements BlockTechnique {
    @Override
    public @Nullable Stage stage(Settings settings) {
        return settings.has(Technique.STRETCH) ? Technique.STRETCH : null;
    }

    @Override
    public void apply(Block block, Inquiry inquiry, Meter meter) {
        block.learn(block.board().shortestWalk());
    }
}
