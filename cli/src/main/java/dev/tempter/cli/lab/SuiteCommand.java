package dev.tempter.cli.lab;

import static java.util.Objects.requireNonNullElse;

import dev.tempter.bench.result.Variant;
import dev.tempter.bench.study.Suite;
import dev.tempter.common.FormOptions;
import dev.tempter.common.SolverChoices;
import dev.tempter.common.Values;
import dev.tempter.internal.work.Limits;
import dev.tempter.parallel.internal.split.Schedule;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A study of the standard cases, or of the user's own. */
abstract class SuiteCommand extends StudyCommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "Measure these cases, not the standard ones.")
    void measure(Path file) {
        inputs.add(file);
    }

    @Option(names = "--seed", paramLabel = "S", description = "Of the standard workloads. Default: 1.")
    long seed = 1;

    @Mixin
    final FormOptions form = new FormOptions();

    Suite suite() {
        return new Suite(inputs.isEmpty() ? null : CaseFile.read(inputs.get(0), form, streams), seed, quick);
    }

    /** The usual timeout, which may be 0 for none, holds where neither limit is given. */
    static Variant variant(SolverChoices solver, double usualTimeoutSeconds) {
        int depth = solver.settings().splitDepth();
        long maxNodes = solver.maxNodes == Limits.UNLIMITED ? 0 : solver.maxNodes;
        double usual = maxNodes > 0 ? 0 : usualTimeoutSeconds;
        double timeout = Values.seconds(solver.timeout, usual);
        String engine = solver.engine.toLowerCase(Locale.ROOT);
        String rules = requireNonNullElse(solver.rules, "default");
        Schedule schedule = SolverChoices.schedule(solver.schedule);
        String named = solver.schedule == null ? null : schedule.name();
        return new Variant(Variant.Mode.BATCH, engine, rules, solver.threads(), depth, timeout, maxNodes, named, 0);
    }
}
