package dev.tempter.cli.lab;

import dev.tempter.bench.measure.Effort;
import dev.tempter.bench.measure.Study;
import dev.tempter.bench.measure.Trial;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Preset;
import dev.tempter.bench.workload.Workload;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.internal.experiments.Experiments;
import dev.tempter.internal.settings.Catalog;
import dev.tempter.internal.work.ExperimentalEngine;
import dev.tempter.internal.work.Technique;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tempter bench ablate}. */
@Command(
        name = "ablate",
        description = "Switch each technique off in turn, and each experiment on.",
        footer = {
            "%nExamples:",
            "  tempter bench ablate -o ablate.json",
            "  tempter bench ablate cases.txt --only blocks,forks --cases-csv pairs.csv"
        })
final class AblateCommand extends LabCommand {
    private static final int SUITE_VERSION = 1;
    private static final Duration TIMEOUT = Duration.ofMillis(100);

    @Mixin
    final StudyOptions options = new StudyOptions();

    @Mixin
    final CaseOptions cases = new CaseOptions(options);

    /** The search on one thread, since the sweep would hide what a rule does. */
    @Mixin
    final SolverChoice solver = new SolverChoice("search", 1);

    @Option(
            names = "--max-nodes",
            paramLabel = "N",
            converter = Values.NodeLimit.class,
            description = "Give up on a case after this many nodes, in place of the usual timeout.")
    long maxNodes;

    @Option(
            names = "--only",
            paramLabel = "NAME",
            split = ",",
            description = "Try just these techniques and experiments.")
    List<String> only = new ArrayList<>();

    @Option(
            names = "--cases-csv",
            paramLabel = "FILE",
            description = "Save each case's cost, paired with the first variant's.")
    @Nullable
    Output casesCsv;

    AblateCommand(Console console) {
        super(console);
    }

    @Override
    void run() {
        options.carryOut(this::study, cases.inputs(), Rival.NONE, casesCsv, console);
    }

    private Study study() {
        Variant base = solver.variant(Variant.Mode.SINGLE, maxNodes > 0 ? Duration.ZERO : TIMEOUT)
                .withMaxNodes(maxNodes);
        Workload workload = cases.own(console).orElseGet(() -> cases.standard(Preset.LIVE8, 8_000));
        Map<String, Trial> changes = new LinkedHashMap<>();
        for (Technique technique : Catalog.switchable()) {
            String name = technique.label();
            changes.put(
                    name,
                    base.settings().has(technique)
                            ? new Trial(workload, "without " + name, base.withRules(base.rules() + ",-" + name))
                            : new Trial(workload, "with " + name, base.withRules(base.rules() + "," + name)));
        }
        for (ExperimentalEngine.Registered engine : Experiments.engines()) {
            String name = engine.stage().label();
            changes.put(name, new Trial(workload, "engine " + name, base.withEngine(name)));
        }
        for (String name : only) {
            if (!changes.containsKey(name)) {
                throw Failure.usage(
                        "--only: nothing is called '" + name + "'; choose from " + String.join(", ", changes.keySet()));
            }
        }
        changes.keySet().removeIf(name -> !only.isEmpty() && !only.contains(name));
        return new Study(
                Results.Kind.ABLATE,
                cases.suite(SUITE_VERSION),
                options.quick ? new Effort(1, 0.4, 0.2) : new Effort(2, 0.8, 0.5),
                Stream.concat(Stream.of(new Trial(workload, "base", base)), changes.values().stream())
                        .toList());
    }
}
