package dev.tempter.cli.lab;

import dev.tempter.bench.measure.Study;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.study.Studies;
import dev.tempter.common.SolverChoices;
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
            "  tempter bench run --against ../main --fail-above 5%% --on nodes",
            "  tempter bench run --against-jvm '/opt/jdk-25/bin/java -XX:+UseParallelGC'",
            "  tempter bench run --quick cases.txt"
        })
final class RunCommand extends SuiteCommand {
    @Mixin
    final SolverChoices solver = new SolverChoices();

    @Mixin
    final Rival rivalOptions = rival;

    @Override
    Study study() {
        Variant variant = variant(solver, 0);
        return Studies.run(suite(), rival.countsNodes() ? variant.withThreads(1) : variant);
    }
}
