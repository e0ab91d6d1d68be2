package dev.tempter.cli.lab;

import dev.tempter.bench.measure.Study;
import dev.tempter.bench.result.Variant;
import dev.tempter.bench.study.Studies;
import dev.tempter.common.Output;
import dev.tempter.common.SolverChoices;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tempter bench ablate}. */
@Command(
        name = "ablate",
        description = "Switch each technique off in turn, and each experiment on.",
        footer = {
            "%nHere the defaults are -j 1 and, without --max-nodes, --timeout 100ms.",
            "%nExamples:",
            "  tempter bench ablate -o ablate.json",
            "  tempter bench ablate cases.txt --only blocks,forks --cases-csv pairs.csv"
        })
final class AblateCommand extends SuiteCommand {
    private static final double TIMEOUT_SECONDS = 0.1;

    @Mixin
    final SolverChoices solver = new SolverChoices();

    @Option(names = "--only", paramLabel = "NAME", split = ",", description = "Just these techniques or experiments.")
    List<String> only = new ArrayList<>();

    @Option(names = "--cases-csv", paramLabel = "FILE", description = "Save each case's cost, beside the base's.")
    void saveCases(Output file) {
        casesCsv = file;
    }

    /** The search on one thread, since the sweep would hide what a rule does. */
    AblateCommand() {
        solver.engine = "search";
        solver.threads = 1;
    }

    @Override
    Study study() {
        Variant base = variant(solver, TIMEOUT_SECONDS).withMode(Variant.Mode.SINGLE);
        return Studies.ablate(suite(), base, only, casesCsv != null);
    }
}
