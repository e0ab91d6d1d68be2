package dev.tempter.internal.policy;

import static java.util.Objects.requireNonNull;

import dev.tempter.Engine;
import dev.tempter.SolverOptions;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** The public {@link SolverOptions} on top of {@link Settings}: it checks what users pass. */
public record Options(Settings settings) implements SolverOptions {
    public static final Options DEFAULT = new Options(Settings.DEFAULT);

    public static Settings settingsOf(SolverOptions options) {
        require(
                requireNonNull(options, "options") instanceof Options,
                "options must start from SolverOptions.defaults()");
        return ((Options) options).settings;
    }

    @Override
    public SolverOptions withEngine(Engine engine) {
        return new Options(settings.withEngine(requireNonNull(engine, "engine")));
    }

    @Override
    public SolverOptions withRules(String list) {
        return new Options(settings.withTechniques(Names.techniques(list)));
    }

    @Override
    public SolverOptions withSplitDepth(int moves) {
        require(moves >= 0, "the split depth is negative");
        return new Options(settings.withSplitDepth(moves));
    }

    @Override
    public SolverOptions withTimeout(Duration limit) {
        require(limit.compareTo(Duration.ZERO) > 0, "the timeout must be positive");
        return new Options(settings.withLimits(settings.limits().withTimeout(limit)));
    }

    @Override
    public SolverOptions withMaxNodes(long limit) {
        require(limit > 0, "the node limit must be positive");
        return new Options(settings.withLimits(settings.limits().withMaxNodes(limit)));
    }

    @Override
    public SolverOptions withCancellation(BooleanSupplier cancelled) {
        return new Options(
                settings.withLimits(settings.limits().withCancellation(requireNonNull(cancelled, "cancelled"))));
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
