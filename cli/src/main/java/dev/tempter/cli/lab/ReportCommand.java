package dev.tempter.cli.lab;

import static java.util.Objects.requireNonNullElse;

import dev.tempter.bench.report.Entrant;
import dev.tempter.bench.report.Report;
import dev.tempter.bench.result.SavedJson;
import dev.tempter.bench.view.Page;
import dev.tempter.common.Output;
import dev.tempter.parallel.internal.split.TraceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tempter bench report}. */
@Command(
        name = "report",
        description = "Set saved results side by side, in one HTML page, or as SVG charts and CSV tables.",
        footer = {
            "%nExamples:",
            "  tempter bench report laptop.json server.json --baseline laptop -o report.html",
            "  tempter bench report scale.json trace.json --output-dir figures"
        })
final class ReportCommand extends LabCommand {
    @Parameters(arity = "1..*", paramLabel = "RESULTS", description = "Saved studies, and traces from solve --trace.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The page. Default: standard output, unless --output-dir is given.")
    private @Nullable Output output;

    @Option(names = "--output-dir", paramLabel = "DIR", description = "Write each chart as SVG and each table as CSV.")
    private @Nullable Path folder;

    @Option(names = "--baseline", paramLabel = "NAME", description = "A machine or file. Default: the first.")
    private @Nullable String baseline;

    @Override
    void run() {
        List<Entrant> studies = new ArrayList<>();
        Map<String, TraceFile> traces = new LinkedHashMap<>();
        for (Path file : new LinkedHashSet<>(files)) {
            SavedJson saved = read(file);
            if (saved.isTrace()) {
                traces.put(file.toString(), saved.asTrace());
            } else {
                studies.add(new Entrant(file.toString(), saved.asResults()));
            }
        }
        Page page = Report.page(studies, traces, baseline, this::note);
        if (folder != null) {
            Path into = folder;
            Output.makeFolder(into);
            page.files().forEach((name, content) -> write(Output.of(into.resolve(name)), content));
        }
        if (output != null || folder == null) {
            write(requireNonNullElse(output, Output.STANDARD), page.html());
        } else {
            page.files().keySet().forEach(name -> streams.print(folder.resolve(name) + "\n"));
        }
    }

    private void write(Output file, String content) {
        check(List.of(file), files);
        file.write(streams, content);
    }
}
