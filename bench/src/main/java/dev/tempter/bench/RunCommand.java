package dev.tempter.bench;

import dev.tempter.bench.io.Console;
import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.measure.Trial;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.Workload;
import dev.tempter.parallel.internal.pool.Pool;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code tempter bench run}. */
@Command(
        name = "run",
        description = "Measure throughput on the standard suite, in about a minute.",
        footer = {
            "%nExamples:",
            "  tempter bench run -o before.json",
            "  tempter bench run --rules default,-stretch -o after.json",
            "  tempter bench run --quick cases.txt"
        })
final class RunCommand extends StudyCommand {
    @Mixin
    final SolverChoice solver = new SolverChoice("auto", Pool.defaultThreads(), Duration.ZERO);

    RunCommand(Console console) {
        super(console, Results.Study.RUN);
    }

    @Override
    Effort usualEffort() {
        return quick ? new Effort(3, 0.5, 0.3) : new Effort(5, 1, 0.5);
    }

    @Override
    List<Trial> trials() {
        Variant variant = solver.variant(Variant.Mode.BATCH);
        List<Workload> workloads = file != null
                ? List.of(Workload.read(file))
                : List.of(
                        standard(Preset.JUDGE, 2_000_000),
                        standard(Preset.LIVE6, 200_000),
                        standard(Preset.LIVE8, 40_000),
                        standard(Preset.EDGE8, 4_000),
                        standard(Preset.ADVERSARIAL, 128));
        return workloads.stream()
                .map(workload -> new Trial(workload, "batch", variant))
                .toList();
    }
}
