package dev.tempter.cli.lab;

import dev.tempter.bench.report.Entrant;
import java.nio.file.Path;
import java.util.stream.Stream;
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
    @Parameters(index = "0", paramLabel = "A", description = "Results that a study saved with -o.")
    Path before = Path.of("");

    @Parameters(index = "1", paramLabel = "B", description = "Those that are held against them.")
    Path after = Path.of("");

    @Mixin
    final GateOptions options = new GateOptions();

    @Option(names = "--json", description = "Print the comparison as JSON.")
    boolean json;

    @Override
    void run() {
        Stream<Entrant> sides = Stream.of(before, after)
                .map(file -> new Entrant(file.toString(), read(file).asResults()));
        compare(sides.toList(), options.gate(), json);
    }
}
