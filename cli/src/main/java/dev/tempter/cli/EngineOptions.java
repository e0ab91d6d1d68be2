package dev.tempter.cli;

import dev.tempter.frontend.Failure;
import dev.tempter.internal.config.EngineChoice;
import dev.tempter.internal.config.Settings;
import dev.tempter.internal.experiments.Catalog;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose an engine. */
final class EngineOptions {
    @Option(
            names = "--engine",
            paramLabel = "NAME",
            completionCandidates = Converters.EngineNames.class,
            description = "One of: ${COMPLETION-CANDIDATES}. Default: auto.")
    @Nullable
    String engine;

    @Option(
            names = "--split-depth",
            paramLabel = "K",
            description = "Moves in each prefix of a split. Default: chosen from the threads and the maze.")
    @Nullable
    Integer splitDepth;

    Settings applyTo(Settings settings) {
        Settings chosen = engine == null ? settings : Catalog.withEngine(settings, engine);
        if (splitDepth == null) {
            return chosen;
        }
        if (splitDepth < 1) {
            throw Failure.usage("--split-depth must be at least 1");
        }
        if (chosen.engine() == EngineChoice.SEARCH || chosen.engine() == EngineChoice.SWEEP) {
            throw Failure.usage("--split-depth does not apply to --engine " + engine + ", which never splits");
        }
        return chosen.withSplitDepth(splitDepth);
    }
}
