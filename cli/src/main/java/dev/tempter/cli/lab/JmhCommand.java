package dev.tempter.cli.lab;

import dev.tempter.bench.jmh.JmhMain;
import dev.tempter.bench.measure.Build;
import dev.tempter.bench.measure.Jvm;
import dev.tempter.common.Exit;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code tempter bench jmh}. */
@Command(
        name = "jmh",
        description = "Run the JMH benchmarks of each stage.",
        footer = {
            "%nExamples:",
            "  tempter bench jmh -l                        list them",
            "  tempter bench jmh Solve -p preset=live6     one benchmark, on one pool",
            "  tempter bench jmh -- -h                     JMH's own options"
        })
final class JmhCommand extends LabCommand {
    /** From this release on, Java warns of JMH's use of Unsafe unless it is allowed by name. */
    private static final int UNSAFE_SWITCH_RELEASE = 23;

    @Parameters(paramLabel = "ARGUMENT", description = "Passed on to JMH.")
    List<String> arguments = new ArrayList<>();

    @Override
    void run() {
        List<String> flags = Runtime.version().feature() >= UNSAFE_SWITCH_RELEASE
                ? List.of("--sun-misc-unsafe-memory-access=allow")
                : List.of();
        Build build = new Build("JMH", Build.THIS.classPath(), Jvm.THIS.with(flags));
        int ended = build.run(JmhMain.class, arguments, streams.out(), false);
        status = ended == Exit.OK || ended == Exit.BAD_INPUT ? ended : Exit.FAILURE;
    }
}
