package dev.tempter.common;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.Engine;
import dev.tempter.internal.settings.Catalog;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Technique;
import dev.tempter.parallel.internal.split.Schedule;
import dev.tempter.parallel.internal.split.Schedules;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** All the solver's options. A command sets the fields to its own defaults before they are parsed. */
public final class SolverChoices extends LimitChoices {
    private static final long serialVersionUID = 1;

    @Option(
            names = "--rules",
            paramLabel = "LIST",
            completionCandidates = TechniqueNames.class,
            description =
                    "The techniques in use, as in none or parity,manhattan or default,-blocks. There are: ${COMPLETION-CANDIDATES}.")
    public @Nullable String rules;

    static final class TechniqueNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Catalog.switchable().stream().map(Technique::label).iterator();
        }
    }

    @Option(
            names = "--engine",
            paramLabel = "NAME",
            completionCandidates = EngineNames.class,
            description = "One of: ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    public String engine = "auto";

    @Option(
            names = "--split-depth",
            paramLabel = "K",
            description = "Moves in each prefix of a split. Default: chosen from the threads and the maze.")
    public @Nullable Integer splitDepth;

    @Option(
            names = "--schedule",
            paramLabel = "SCHEDULE",
            completionCandidates = ScheduleNames.class,
            description = "How threads share a split. One of: ${COMPLETION-CANDIDATES}. Default: steal.")
    public @Nullable String schedule;

    static final class EngineNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Catalog.engines().iterator();
        }
    }

    static final class ScheduleNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Schedules.names().iterator();
        }
    }

    @Override
    public Settings settings() {
        refuseIf(splitDepth != null && splitDepth < 1, "--split-depth must be at least 1");
        Settings limited = super.settings().withSplitDepth(splitDepth == null ? 0 : splitDepth);
        String list = rules;
        Settings pruned = list == null ? limited : named("--rules", () -> limited.withRules(list));
        Settings chosen = engine.equals("auto") ? pruned : named("--engine", () -> pruned.withEngine(engine));
        if (splitDepth != null || schedule != null) {
            requireSplits(chosen, splitDepth != null ? "--split-depth" : "--schedule");
        }
        return chosen;
    }

    /** Refuses an option that is about splits, if the engine makes none. */
    public void requireSplits(Settings chosen, String option) {
        boolean never = chosen.engine() == Engine.SEARCH || chosen.engine() == Engine.SWEEP;
        refuseIf(never, option + " does not apply to --engine " + engine + ", which never splits");
    }

    public static Schedule schedule(@Nullable String name) {
        return name == null ? Schedules.DEFAULT : named("--schedule", () -> Schedules.named(name));
    }
}
