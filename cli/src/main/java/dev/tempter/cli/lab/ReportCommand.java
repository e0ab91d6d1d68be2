package dev.tempter.cli.lab;

import dev.tempter.bench.report.Lineup;
import dev.tempter.bench.report.Page;
import dev.tempter.bench.result.Results;
import dev.tempter.bench.result.SavedJson;
import dev.tempter.bench.result.SavedTrace;
import dev.tempter.common.Output;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tempter bench report}. */
@Command(
        name = "report",
        description = "Set saved results side by side, in one self-contained HTML page with charts.",
        footer = {
            "%nExamples:",
            "  tempter bench report laptop.json server.json --baseline laptop -o report.html",
            "  tempter bench report scale.json trace.json -o report.html"
        })
final class ReportCommand extends LabCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "RESULTS",
            description = "Results that studies saved with -o, and traces from solve --trace.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Default: standard output.")
    Output output = Output.STANDARD;

    @Option(
            names = "--baseline",
            paramLabel = "NAME",
            description = "The machine or file that others are held against. Default: the first.")
    @Nullable
    String baseline;

    ReportCommand(Console console) {
        super(console);
    }

    @Override
    void run() {
        console.check(List.of(output), files);
        Map<String, Results> studies = new LinkedHashMap<>();
        Map<String, SavedTrace> traces = new LinkedHashMap<>();
        for (Path file : files) {
            SavedJson saved = SavedJson.read(file);
            if (saved.isTrace()) {
                traces.put(file.toString(), saved.asTrace());
            } else {
                studies.put(file.toString(), saved.asResults());
            }
        }
        List<Lineup> lineups = Lineup.of(studies, baseline);
        lineups.forEach(lineup -> lineup.warnings().forEach(console::note));
        output.write(console.streams(), Page.html(lineups, traces));
    }
}
