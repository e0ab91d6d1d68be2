package dev.tempter.spark;

import dev.tempter.common.Failure;
import dev.tempter.common.FormOptions;
import dev.tempter.common.SolverChoices;
import dev.tempter.common.TimeConverter;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.work.Limits;
import dev.tempter.spark.batch.Batch;
import dev.tempter.spark.input.InputFiles;
import dev.tempter.spark.input.Storage;
import java.time.Duration;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of both commands. */
final class CommonOptions {
    @Option(names = "--path", description = "Give a walk for each YES.")
    boolean walks;

    @Option(names = "--rules", paramLabel = "LIST", description = "The techniques in use, as for tempter solve.")
    String rules = "default";

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Give up on a case after this long, such as 500ms or 5s; it is then UNKNOWN.")
    @Nullable
    Duration timeout;

    @Option(
            names = "--tasks",
            paramLabel = "N",
            description = "How many tasks share the solving. Default: a multiple of the cluster's cores.")
    @Nullable
    Integer tasks;

    @Mixin
    FormOptions form = new FormOptions();

    @Option(names = "--strict", description = "Take only the judge's own layout, and require the final 0 0 0.")
    boolean strict;

    void check() {
        form.forms(new Dialect(strict, form.concatenated, false, false), true, false);
        require(
                tasks == null || (tasks >= 1 && tasks <= Batch.MAX_TASKS),
                "--tasks must be from 1 to " + Batch.MAX_TASKS);
        new SolverChoices(null, rules, 0, timeout, Limits.UNLIMITED).settings();
    }

    int tasks(JavaSparkContext spark, int perCore) {
        return tasks != null ? tasks : Math.min(Batch.MAX_TASKS, perCore * spark.defaultParallelism());
    }

    InputFiles inputFiles(JavaSparkContext spark) {
        return new InputFiles(new Storage(spark.hadoopConfiguration()), strict, form);
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw Failure.usage(otherwise);
        }
    }
}
