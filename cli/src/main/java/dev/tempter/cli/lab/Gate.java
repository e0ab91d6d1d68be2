package dev.tempter.cli.lab;

import dev.tempter.bench.report.Comparison;
import dev.tempter.bench.result.Results;
import dev.tempter.common.Exit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that turns a comparison into an exit status. */
final class Gate {
    @Option(
            names = "--fail-above",
            paramLabel = "PERCENT",
            converter = Values.Percentage.class,
            description =
                    "Exit with 1 if B takes this much longer, such as 5%%, or answers differently; with 0 if that is ruled out; with 3 if the data cannot tell.")
    @Nullable
    Double threshold;

    /** Prints the comparison, and returns the exit status. */
    int judge(Results before, Results after, boolean json, Console console) {
        Comparison comparison = new Comparison(before, after, threshold);
        int status = threshold == null ? Exit.OK : comparison.verdict().status();
        console.streams().printVerdict(json ? comparison.json() : comparison.text(), status);
        return status;
    }
}
