package dev.tempter;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.api.Adapter;
import dev.tempter.internal.config.EngineChoice;
import dev.tempter.internal.config.Settings;
import dev.tempter.internal.experiments.Catalog;
import dev.tempter.internal.search.Workers;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The public {@link SolverOptions} on top of {@link Settings}: it checks what users pass. */
record Options(Settings settings) implements SolverOptions, Adapter<Solver, Puzzle, Result> {
    static final Options DEFAULT = new Options(Settings.DEFAULT);

    static Options of(SolverOptions options) {
        require(
                requireNonNull(options, "options") instanceof Options,
                "options must start from SolverOptions.defaults()");
        return (Options) options;
    }

    @Override
    public Solver solver(Workers workers, BooleanSupplier flag) {
        return new PolicySolver(settings, workers, flag);
    }

    @Override
    public List<Result> solveTogether(Solver solver, List<Puzzle> puzzles) {
        return ((PolicySolver) solver).solveTogether(puzzles);
    }

    @Override
    public SolverOptions withEngine(Engine engine) {
        return new Options(settings.withEngine(
                EngineChoice.valueOf(requireNonNull(engine, "engine").name())));
    }

    @Override
    public SolverOptions withRules(String list) {
        return new Options(settings.withTechniques(Catalog.techniques(list)));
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
