package dev.tempter.bench;

import dev.tempter.bench.io.Console;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.Workload;
import dev.tempter.common.FormOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A study of standard cases, or of the user's own. */
abstract class CaseStudyCommand extends StudyCommand {
    /** Raised whenever a standard workload or variant changes, so that {@code compare} points it out. */
    private static final int SUITE_VERSION = 1;

    private static final int QUICK_DIVISOR = 8;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "Measure these cases, not the standard ones.")
    @Nullable
    Path file;

    @Option(names = "--seed", paramLabel = "S", description = "Of the standard workloads. Default: 1.")
    long seed = 1;

    @Mixin
    FormOptions form = new FormOptions();

    CaseStudyCommand(Console console, Results.Study study) {
        super(console, study);
    }

    /** A standard workload, which {@code --quick} makes smaller. */
    final Workload standard(Preset preset, int cases) {
        return preset.workload(quick ? cases / QUICK_DIVISOR : cases, seed);
    }

    @Override
    final Map<String, String> suite() {
        return Map.of(
                "suite",
                file != null ? "own file" : (quick ? "quick " : "standard ") + SUITE_VERSION,
                "seed",
                Long.toString(seed));
    }

    @Override
    final List<Path> inputs() {
        return file == null ? List.of() : List.of(file);
    }

    final Workload own(Path cases) {
        return Workload.read(cases, form, console.streams());
    }
}
