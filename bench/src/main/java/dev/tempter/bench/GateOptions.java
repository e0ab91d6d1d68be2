package dev.tempter.bench;

import dev.tempter.bench.io.Console;
import dev.tempter.bench.report.Comparison;
import dev.tempter.bench.report.ComparisonJson;
import dev.tempter.bench.report.Gate;
import dev.tempter.bench.result.Results;
import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a comparison is judged and printed. */
final class GateOptions {
    @Option(
            names = "--fail-above",
            paramLabel = "PERCENT",
            converter = Values.Percentage.class,
            description = {
                "Exit with 1 if B takes this much longer, such as 5%%, or answers differently; with 0 if that is ruled out; with 3 if the data cannot tell."
            })
    @Nullable
    Double threshold;

    @Option(names = "--json", description = "Print the comparison as JSON.")
    boolean json;

    /** Prints the comparison, and returns the exit status. */
    int judge(Results before, Results after, Console console) {
        Comparison comparison = new Comparison(before, after);
        Gate gate = threshold == null ? null : new Gate(comparison, threshold);
        try {
            console.print(
                    json
                            ? ComparisonJson.of(comparison, gate)
                            : comparison.table().text()
                                    + (gate == null ? "" : gate.table().text()));
        } catch (Failure unwritten) {
            // A closed pipe ends quietly, but must not open the gate.
            int status = unwritten.report(console.err());
            if (status != Exit.OK) {
                return status;
            }
        }
        return gate == null ? Exit.OK : gate.verdict().status();
    }
}
