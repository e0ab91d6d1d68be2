package dev.tempter.internal.policy;

import dev.tempter.Engine;
import dev.tempter.internal.experiments.Experiments;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Techniques;
import org.jspecify.annotations.Nullable;

/**
 * How puzzles are solved. Only the limits can change an answer, and only to unknown.
 *
 * @param experiment an engine on trial, which decides word boards; wide ones then have the split alone
 * @param splitDepth the k of the split, or 0 to have it chosen
 * @param forceWide whether word boards go to the wide code too, as a second opinion
 */
public record Settings(
        Engine engine,
        Experiments.@Nullable Engine experiment,
        Techniques techniques,
        int splitDepth,
        Limits limits,
        MemoryBudget memory,
        boolean forceWide) {

    public static final Settings DEFAULT =
            new Settings(Engine.AUTO, null, Techniques.DEFAULT, 0, Limits.NONE, MemoryBudget.SHARED, false);

    public Settings withEngine(Engine value) {
        return new Settings(value, null, techniques, splitDepth, limits, memory, forceWide);
    }

    public Settings withExperiment(Experiments.Engine value) {
        return new Settings(Engine.AUTO, value, techniques, splitDepth, limits, memory, forceWide);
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

    public boolean has(Stage technique) {
        return techniques.has(technique);
    }

    /** Whether the engine may sweep. */
    public boolean sweeps() {
        return experiment == null && (engine == Engine.AUTO || engine == Engine.SWEEP);
    }
}
