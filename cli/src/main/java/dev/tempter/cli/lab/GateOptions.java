package dev.tempter.cli.lab;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.bench.report.Gate;
import dev.tempter.common.Values;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that turn a comparison into an exit status. */
class GateOptions {
    @Option(
            names = "--fail-above",
            paramLabel = "PERCENT",
            description =
                    "Exit with 1 if B takes this much longer, such as 5%%, or answers differently; with 0 if that is ruled out; with 3 if the data cannot tell.")
    @Nullable
    Double threshold;

    @Option(names = "--on", paramLabel = "WHAT", description = "Judge time (the default), or nodes on one thread.")
    Gate.Basis basis = Gate.Basis.TIME;

    boolean countsNodes() {
        return basis == Gate.Basis.NODES;
    }

    @Nullable
    Gate gate() {
        refuseIf(threshold == null && countsNodes(), "--on nodes needs --fail-above");
        return threshold == null ? null : new Gate(basis, threshold);
    }

    /** {@code 5%} or {@code 2.5}, as a share of 1. */
    static double percentage(String text) {
        // A bare 0.05 may well mean 5%, so a fraction needs its sign.
        Matcher form = Values.match(text, "(?!0\\.\\d+$)(\\d{1,6}(?:\\.\\d{1,6})?) ?%?", "a percentage such as 5%");
        return Double.parseDouble(form.group(1)) / 100;
    }
}
