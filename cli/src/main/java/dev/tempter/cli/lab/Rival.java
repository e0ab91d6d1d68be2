package dev.tempter.cli.lab;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.bench.measure.Build;
import dev.tempter.bench.measure.Jvm;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Another build or JVM, A, that is measured turn about with this one, B, so that the machine's drift cancels. */
final class Rival extends GateOptions {
    @Option(
            names = "--against",
            paramLabel = "BUILD",
            description =
                    "Measure another build, A, turn about with this one, B, and compare them: a jar, a checkout or an installation.")
    private @Nullable Path build;

    @Option(
            names = "--against-jvm",
            paramLabel = "'JAVA [FLAGS]'",
            description = "Likewise another Java, or other flags in place of JAVA_OPTS.")
    private @Nullable String jvm;

    @Option(names = "--against-output", paramLabel = "FILE", description = "Save A's results as JSON.")
    @Nullable
    Output output;

    /** The builds to be measured, with this one last. */
    List<Build> builds() {
        if (build == null && jvm == null) {
            boolean compares = threshold != null || output != null;
            refuseIf(compares, "--fail-above and --against-output need --against or --against-jvm");
            return List.of(Build.THIS);
        }
        try {
            Build other = build == null ? Build.THIS : Build.at(build);
            return List.of(jvm == null ? other : other.on(Jvm.parse(jvm)), Build.THIS);
        } catch (IOException failure) {
            throw Failure.reading(String.valueOf(build), failure);
        }
    }
}
