package dev.tempter.cli.lab;

import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.measure.Study;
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
            "  tempter bench run --against ../main --fail-above 5%%",
            "  tempter bench run --against-jvm '/opt/jdk-25/bin/java -XX:+UseParallelGC'",
            "  tempter bench run --quick cases.txt"
        })
final class RunCommand extends LabCommand {
    private static final int SUITE_VERSION = 2;

    @Mixin
    final StudyOptions options = new StudyOptions();

    @Mixin
    final CaseOptions cases = new CaseOptions(options);

    @Mixin
    final SolverChoice solver = new SolverChoice("auto", Pool.defaultThreads());

    @Mixin
    final Rival rival = new Rival();

    RunCommand(Console console) {
        super(console);
    }

    @Override
    void run() {
        status = options.carryOut(this::study, cases.inputs(), rival, null, console);
    }

    @Override
    int statusOfWrongAnswer() {
        return rival.statusOfWrongAnswer();
    }

    private Study study() {
        Variant variant = solver.variant(Variant.Mode.BATCH, Duration.ZERO);
        List<Workload> workloads = cases.own(console)
                .map(List::of)
                .orElseGet(() -> List.of(
                        cases.standard(Preset.JUDGE, 2_000_000),
                        cases.standard(Preset.LIVE6, 200_000),
                        cases.standard(Preset.LIVE8, 40_000),
                        cases.standard(Preset.LIVE12, 8_000),
                        cases.standard(Preset.EDGE8, 4_000),
                        cases.standard(Preset.ADVERSARIAL, 128)));
        return new Study(
                Results.Kind.RUN,
                cases.suite(SUITE_VERSION),
                options.quick ? new Effort(3, 0.5, 0.3) : new Effort(5, 1, 0.5),
                workloads.stream()
                        .map(workload -> new Trial(workload, "batch", variant))
                        .toList());
    }
}
