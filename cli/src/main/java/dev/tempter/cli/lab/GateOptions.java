package dev.tempter.cli.lab;

import dev.tempter.bench.report.Gate;
import dev.tempter.common.Failure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that turn a comparison into an exit status. */
class GateOptions {
    @Option(
            names = "--fail-above",
            paramLabel = "PERCENT",
            converter = Values.Percentage.class,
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
        if (threshold == null && countsNodes()) {
            throw Failure.usage("--on nodes needs --fail-above");
        }
        return threshold == null ? null : new Gate(basis, threshold);
    }
}
