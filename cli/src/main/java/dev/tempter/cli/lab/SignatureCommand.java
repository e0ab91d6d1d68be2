package dev.tempter.cli.lab;

import dev.tempter.bench.measure.Signature;
import picocli.CommandLine.Command;

/** {@code tempter bench signature}. */
@Command(
        name = "signature",
        description = "Print the node total and answer checksum of a fixed workload.",
        footer = {"%nExample:", "  tempter bench signature"})
final class SignatureCommand extends LabCommand {
    @Override
    void run() {
        streams.print(Signature.compute() + "\n");
    }
}
