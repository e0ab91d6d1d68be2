package dev.tempter.bench;

import dev.tempter.bench.io.Console;
import dev.tempter.bench.report.Page;
import dev.tempter.bench.result.ResultsFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tempter bench report}. */
@Command(
        name = "report",
        description = "Turn saved results into one self-contained HTML page with charts.",
        footer = {"%nExample:", "  tempter bench report scale.json ablate.json -o report.html"})
final class ReportCommand extends LabCommand {
    @Parameters(arity = "1..*", paramLabel = "RESULTS", description = "Results that studies saved with -o.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Default: standard output.")
    @Nullable
    Path output;

    ReportCommand(Console console) {
        super(console);
    }

    @Override
    void run() {
        Console.requireWritable(output, files);
        Page page = new Page();
        files.forEach(file -> page.add(file.toString(), ResultsFile.read(file)));
        console.write(output, page.html());
    }
}
