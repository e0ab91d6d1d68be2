package dev.tempter.cli.lab;

import dev.tempter.Engine;
import dev.tempter.bench.result.Variant;
import dev.tempter.common.Failure;
import dev.tempter.common.SolverChoices;
import dev.tempter.common.TimeConverter;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code solve} that a study can vary. Each study has its own defaults. */
final class SolverChoice {
    @Option(names = "--engine", paramLabel = "NAME", description = "As for solve. Default: ${DEFAULT-VALUE}.")
    String engine;

    @Option(names = "--rules", paramLabel = "LIST", description = "As for solve, such as default,-stretch.")
    String rules = "default";

    @Option(
            names = {"-j", "--threads"},
            paramLabel = "N",
            description = "Solving threads. Default: ${DEFAULT-VALUE}.")
    int threads;

    @Option(names = "--split-depth", paramLabel = "K", description = "As for solve.")
    @Nullable
    Integer splitDepth;

    @Option(names = "--schedule", paramLabel = "SCHEDULE", description = "As for solve.")
    @Nullable
    String schedule;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Give up on a case after this long, and mark the result.")
    @Nullable
    Duration timeout;

    SolverChoice(String engine, int threads) {
        this.engine = engine;
        this.threads = threads;
    }

    Variant variant(Variant.Mode mode, Duration usualTimeout) {
        int depth = splitDepth == null ? 0 : LabCommand.within(1, ScaleCommand.MAX_DEPTH, splitDepth, "--split-depth");
        Variant variant = new Variant(
                mode,
                engine.toLowerCase(Locale.ROOT),
                rules,
                LabCommand.threads(threads),
                depth,
                TimeConverter.seconds(timeout == null ? usualTimeout : timeout),
                0,
                schedule == null ? null : SolverChoices.schedule(schedule).name(),
                0);
        Engine chosen = variant.settings().engine();
        if ((depth > 0 || schedule != null) && (chosen == Engine.SEARCH || chosen == Engine.SWEEP)) {
            throw Failure.usage((depth > 0 ? "--split-depth" : "--schedule") + " does not apply to --engine " + engine
                    + ", which never splits");
        }
        return variant;
    }
}
