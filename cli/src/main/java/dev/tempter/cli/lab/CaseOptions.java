package dev.tempter.cli.lab;

import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.Workload;
import dev.tempter.common.FormOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The cases of a study: the standard ones, or the user's own. */
final class CaseOptions {
    private static final int QUICK_DIVISOR = 8;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "Measure these cases, not the standard ones.")
    @Nullable
    Path file;

    @Option(names = "--seed", paramLabel = "S", description = "Of the standard workloads. Default: 1.")
    long seed = 1;

    @Mixin
    final FormOptions form = new FormOptions();

    private final StudyOptions study;

    CaseOptions(StudyOptions study) {
        this.study = study;
    }

    /** A standard workload, which {@code --quick} makes smaller. */
    Workload standard(Preset preset, int cases) {
        return preset.workload(study.quick ? cases / QUICK_DIVISOR : cases, seed);
    }

    Optional<Workload> own(Console console) {
        return Optional.ofNullable(file).map(cases -> CaseFile.read(cases, form, console.streams()));
    }

    List<Path> inputs() {
        return file == null ? List.of() : List.of(file);
    }

    /** The version is raised whenever a standard workload or variant changes, so that {@code compare} points it out. */
    Map<String, String> suite(int version) {
        return Map.of(
                "suite",
                file != null ? "own file" : (study.quick ? "quick " : "standard ") + version,
                "seed",
                Long.toString(seed));
    }
}
