package dev.tempter.bench;

import dev.tempter.bench.io.Console;
import dev.tempter.bench.report.Comparison;
import dev.tempter.bench.result.ResultsFile;
import dev.tempter.frontend.Failure;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code tempter bench compare}. */
@Command(
        name = "compare",
        description = "Say whether B is faster or slower than A, or the difference is noise.",
        footer = {"%nExample:", "  tempter bench compare before.json after.json"})
final class CompareCommand extends LabCommand {
    @Parameters(
            arity = "2",
            paramLabel = "A B",
            hideParamSyntax = true,
            description = "Results that a study saved with -o.")
    List<Path> files = new ArrayList<>();

    CompareCommand(Console console) {
        super(console);
    }

    @Override
    void run() {
        if (files.size() != 2) {
            throw Failure.usage("compare takes two files");
        }
        console.print(new Comparison(ResultsFile.read(files.get(0)), ResultsFile.read(files.get(1)))
                .table()
                .text());
    }
}
