package dev.tempter.cli;

import dev.tempter.Engine;
import dev.tempter.cli.output.Splitting;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.common.SolverChoices;
import dev.tempter.internal.settings.Settings;
import dev.tempter.parallel.internal.split.Schedules;
import java.util.Iterator;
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

    @Option(
            names = "--schedule",
            paramLabel = "SCHEDULE",
            completionCandidates = ScheduleNames.class,
            description = "How threads share a split. One of: ${COMPLETION-CANDIDATES}. Default: steal.")
    @Nullable
    String schedule;

    @Option(names = "--trace", paramLabel = "FILE", description = "Save each thread's tasks in a split, for Perfetto.")
    @Nullable
    Output trace;

    /** The schedules, for help and completion. */
    static final class ScheduleNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Schedules.names().iterator();
        }
    }

    Settings settings(SolvingOptions solving, @Nullable String rules) {
        if (splitDepth != null && splitDepth < 1) {
            throw Failure.usage("--split-depth must be at least 1");
        }
        Settings chosen = solving.settings(engine, rules, splitDepth == null ? 0 : splitDepth);
        String option = splitDepth != null
                ? "--split-depth"
                : schedule != null ? "--schedule" : trace != null ? "--trace" : null;
        if (option != null && (chosen.engine() == Engine.SEARCH || chosen.engine() == Engine.SWEEP)) {
            throw Failure.usage(option + " does not apply to --engine " + engine + ", which never splits");
        }
        return chosen;
    }

    Splitting splitting() {
        return new Splitting(SolverChoices.schedule(schedule), trace);
    }
}
