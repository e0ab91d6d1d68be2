package dev.tempter.internal.settings;

import static java.util.Objects.requireNonNull;

import dev.tempter.Engine;
import dev.tempter.SolverOptions;
import dev.tempter.internal.experiments.Experiments;
import dev.tempter.internal.work.ExperimentalEngine;
import dev.tempter.internal.work.ExperimentalRule;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * How puzzles are solved. Only the limits can change an answer, and only to unknown.
 *
 * @param experiment an engine on trial, which decides word boards; wide ones then have the split alone
 * @param splitDepth the k of the split, or 0 to have it chosen
 */
public record Settings(
        Engine engine,
        ExperimentalEngine.@Nullable Registered experiment,
        Techniques techniques,
        int splitDepth,
        Limits limits,
        MemoryBudget memory)
        implements SolverOptions {

    public static final Settings DEFAULT =
            new Settings(Engine.AUTO, null, Techniques.DEFAULT, 0, Limits.NONE, MemoryBudget.SHARED);

    /** The settings behind some options. */
    public static Settings of(SolverOptions options) {
        require(
                requireNonNull(options, "options") instanceof Settings,
                "options must start from SolverOptions.defaults()");
        return (Settings) options;
    }

    @Override
    public Settings withEngine(Engine value) {
        return new Settings(requireNonNull(value, "engine"), null, techniques, splitDepth, limits, memory);
    }

    /** These settings with the named engine; throws {@link IllegalArgumentException} if there is none. */
    public Settings withEngine(String name) {
        List<String> names = Catalog.engines();
        int position = names.indexOf(name.toLowerCase(Locale.ROOT));
        require(position >= 0, "no engine is called '" + name + "'; choose from " + String.join(", ", names));
        Engine[] builtIn = Engine.values();
        if (position < builtIn.length) {
            return withEngine(builtIn[position]);
        }
        ExperimentalEngine.Registered onTrial = Experiments.engines().get(position - builtIn.length);
        return new Settings(Engine.AUTO, onTrial, techniques, splitDepth, limits, memory);
    }

    public Settings withTechniques(Techniques value) {
        return new Settings(engine, experiment, value, splitDepth, limits, memory);
    }

    @Override
    public Settings withRules(String list) {
        return withTechniques(Catalog.techniques(list));
    }

    @Override
    public Settings withTimeout(Duration limit) {
        require(limit.compareTo(Duration.ZERO) > 0, "the timeout must be positive");
        return withLimits(limits.withTimeout(limit));
    }

    @Override
    public Settings withMaxNodes(long limit) {
        require(limit > 0, "the node limit must be positive");
        return withLimits(limits.withMaxNodes(limit));
    }

    @Override
    public Settings withCancellation(BooleanSupplier cancelled) {
        return withLimits(limits.withCancellation(requireNonNull(cancelled, "cancelled")));
    }

    @Override
    public Settings withSplitDepth(int value) {
        require(value >= 0, "the split depth is negative");
        return new Settings(engine, experiment, techniques, value, limits, memory);
    }

    public Settings withLimits(Limits value) {
        return new Settings(engine, experiment, techniques, splitDepth, value, memory);
    }

    public boolean has(Technique technique) {
        return techniques.has(technique);
    }

    /** The rules and the engine on trial that are in use, and that a wide board ignores. */
    public List<String> experimentNames() {
        List<String> names = new ArrayList<>();
        for (ExperimentalRule.Registered rule : techniques.experimentsInUse()) {
            if (!(rule.rule() instanceof ExperimentalRule.Wide)) {
                names.add(rule.technique().label());
            }
        }
        if (experiment != null) {
            names.add(experiment.stage().label());
        }
        return names;
    }

    /** Whether the engine may sweep. */
    public boolean sweeps() {
        return experiment == null && (engine == Engine.AUTO || engine == Engine.SWEEP);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
