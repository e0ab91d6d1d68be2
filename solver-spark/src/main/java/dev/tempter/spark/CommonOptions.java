package dev.tempter.spark;

import dev.tempter.internal.experiments.Catalog;
import dev.tempter.spark.batch.Batch;
import dev.tempter.spark.input.BadInput;
import dev.tempter.spark.input.InputFiles;
import dev.tempter.spark.input.Storage;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of both commands. */
final class CommonOptions {
    @Option(names = "--path", description = "Give a walk for each YES.")
    boolean walks;

    @Option(names = "--rules", paramLabel = "LIST", description = "The techniques in use, as for tempter solve.")
    String rules = "default";

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = Time.class,
            description = "Give up on a case after this long, such as 500ms or 5s; it is then UNKNOWN.")
    @Nullable
    Duration timeout;

    @Option(
            names = "--tasks",
            paramLabel = "N",
            description = "How many tasks share the solving. Default: a multiple of the cluster's cores.")
    @Nullable
    Integer tasks;

    @Option(names = "--concatenated", description = "Read on after 0 0 0, as for files joined by cat.")
    boolean concatenated;

    @Option(names = "--strict", description = "Take only the judge's own layout, and require the final 0 0 0.")
    boolean strict;

    void check() {
        require(
                tasks == null || (tasks >= 1 && tasks <= Batch.MAX_TASKS),
                "--tasks must be from 1 to " + Batch.MAX_TASKS);
        try {
            Catalog.techniques(rules);
        } catch (IllegalArgumentException unknownName) {
            throw new BadInput("--rules: " + unknownName.getMessage());
        }
    }

    int tasks(JavaSparkContext spark, int perCore) {
        return tasks != null ? tasks : Math.min(Batch.MAX_TASKS, perCore * spark.defaultParallelism());
    }

    InputFiles inputFiles(JavaSparkContext spark) {
        return new InputFiles(new Storage(spark.hadoopConfiguration()), strict, concatenated);
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadInput(otherwise);
        }
    }

    /** A positive time with a unit. Apart from {@code ms}, these are the times of ISO 8601. */
    static final class Time implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            Duration time;
            try {
                time = text.endsWith("ms")
                        ? Duration.parse("PT" + text.replace("ms", "s")).dividedBy(1000)
                        : Duration.parse("PT" + text);
            } catch (DateTimeParseException malformed) {
                time = Duration.ZERO;
            }
            if (time.isZero() || time.isNegative()) {
                throw new TypeConversionException("'" + text + "' is not a positive time such as 500ms, 5s, 2m or 1h");
            }
            return time;
        }
    }
}
