package dev.tempter.cli.lab;

import dev.tempter.bench.result.ResultsFile;
import dev.tempter.common.Failure;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tempter bench compare}. */
@Command(
        name = "compare",
        description = "Say whether B is faster or slower than A, or the difference is noise.",
        footer = {
            "%nExamples:",
            "  tempter bench compare before.json after.json",
            "  tempter bench compare --fail-above 5%% --json before.json after.json"
        })
final class CompareCommand extends LabCommand {
    @Parameters(
            arity = "2",
            paramLabel = "A B",
            hideParamSyntax = true,
            description = "Results that a study saved with -o.")
    List<Path> files = new ArrayList<>();

    @Mixin
    final Gate gate = new Gate();

    @Option(names = "--json", description = "Print the comparison as JSON.")
    boolean json;

    CompareCommand(Console console) {
        super(console);
    }

    @Override
    void run() {
        if (files.size() != 2) {
            throw Failure.usage("compare takes two files");
        }
        status = gate.judge(ResultsFile.read(files.get(0)), ResultsFile.read(files.get(1)), json, console);
    }
}
