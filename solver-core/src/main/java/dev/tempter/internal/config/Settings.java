package dev.tempter.internal.config;

import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.Technique;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How puzzles are solved. Only the limits can change an answer, and only to unknown.
 *
 * @param experiment an engine on trial, which decides word boards; wide ones then have the split alone
 * @param splitDepth the k of the split, or 0 to have it chosen
 * @param forceWide whether word boards go to the wide code too, as a second opinion
 */
public record Settings(
        EngineChoice engine,
        ExperimentalEngine.@Nullable Registered experiment,
        Techniques techniques,
        int splitDepth,
        Limits limits,
        MemoryBudget memory,
        boolean forceWide) {

    public static final Settings DEFAULT =
            new Settings(EngineChoice.AUTO, null, Techniques.DEFAULT, 0, Limits.NONE, MemoryBudget.SHARED, false);

    public Settings withEngine(EngineChoice value) {
        return new Settings(value, null, techniques, splitDepth, limits, memory, forceWide);
    }

    public Settings withExperiment(ExperimentalEngine.Registered value) {
        return new Settings(EngineChoice.AUTO, value, techniques, splitDepth, limits, memory, forceWide);
    }

    public Settings withTechniques(Techniques value) {
        return new Settings(engine, experiment, value, splitDepth, limits, memory, forceWide);
    }

    public Settings withSplitDepth(int value) {
        return new Settings(engine, experiment, techniques, value, limits, memory, forceWide);
    }

    public Settings withLimits(Limits value) {
        return new Settings(engine, experiment, techniques, splitDepth, value, memory, forceWide);
    }

    public Settings withMemory(MemoryBudget value) {
        return new Settings(engine, experiment, techniques, splitDepth, limits, value, forceWide);
    }

    public Settings withForceWide(boolean value) {
        return new Settings(engine, experiment, techniques, splitDepth, limits, memory, value);
    }

    public boolean has(Technique technique) {
        return techniques.has(technique);
    }

    /** The rules and the engine on trial that are in use, all of which a wide board ignores. */
    public List<String> experimentNames() {
        List<String> names = new ArrayList<>();
        for (ExperimentalRule.Registered rule : techniques.experimentsInUse()) {
            names.add(rule.technique().label());
        }
        if (experiment != null) {
            names.add(experiment.stage().label());
        }
        return names;
    }

    /** Whether the engine may sweep. */
    public boolean sweeps() {
        return experiment == null && (engine == EngineChoice.AUTO || engine == EngineChoice.SWEEP);
    }
}
