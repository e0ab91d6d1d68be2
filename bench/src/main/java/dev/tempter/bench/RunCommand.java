package dev.tempter.bench;

import dev.tempter.bench.io.Console;
import dev.tempter.bench.measure.Build;
import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.measure.Trial;
import dev.tempter.bench.report.Gate;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.ResultsFile;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.Workload;
import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.parallel.internal.pool.Pool;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tempter bench run}. */
@Command(
        name = "run",
        description = "Measure throughput on the standard suite, in about a minute.",
        footer = {
            "%nExamples:",
            "  tempter bench run -o before.json",
            "  tempter bench run --rules default,-stretch -o after.json",
            "  tempter bench run --against ../main --fail-above 5%%",
            "  tempter bench run --quick cases.txt"
        })
final class RunCommand extends CaseStudyCommand {
    @Mixin
    final SolverChoice solver = new SolverChoice("auto", Pool.defaultThreads(), Duration.ZERO);

    @Option(
            names = "--against",
            paramLabel = "BUILD",
            description =
                    "Measure another build, A, turn about with this one, B, and compare them: a jar, a checkout or an installation.")
    @Nullable
    Path against;

    @Option(names = "--against-output", paramLabel = "FILE", description = "Save the other build's results as JSON.")
    @Nullable
    Output againstOutput;

    @Mixin
    final GateOptions gate = new GateOptions();

    RunCommand(Console console) {
        super(console, Results.Study.RUN);
    }

    @Override
    void run() {
        if (against == null) {
            if (gate.threshold != null || gate.json || againstOutput != null) {
                throw Failure.usage("--fail-above, --json and --against-output need --against");
            }
            super.run();
            return;
        }
        Build other = Build.at(against);
        console.note("A is " + other.ask("--version") + " in " + other.classPath() + "; B is this build");
        List<Results> both = measure(List.of(other, Build.THIS), againstOutput);
        if (againstOutput != null) {
            againstOutput.write(console.streams(), ResultsFile.json(both.get(0)));
        }
        status = gate.judge(both.get(0), both.get(1), console);
    }

    @Override
    int statusOfWrongAnswer() {
        return gate.threshold == null ? Exit.FAILURE : Gate.Verdict.DIFFERENT_ANSWERS.status();
    }

    @Override
    Effort usualEffort() {
        return quick ? new Effort(3, 0.5, 0.3) : new Effort(5, 1, 0.5);
    }

    @Override
    List<Trial> trials() {
        Variant variant = solver.variant(Variant.Mode.BATCH);
        List<Workload> workloads = file != null
                ? List.of(own(file))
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
