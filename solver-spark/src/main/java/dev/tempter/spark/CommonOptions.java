package dev.tempter.spark;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.common.FormOptions;
import dev.tempter.common.SolverChoices;
import dev.tempter.internal.read.Dialect;
import dev.tempter.spark.batch.Batch;
import dev.tempter.spark.input.InputFiles;
import dev.tempter.spark.input.Storage;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of both commands. */
final class CommonOptions {
    @Option(names = "--path", description = "Give a walk for each YES.")
    boolean walks;

    @Option(
            names = "--tasks",
            paramLabel = "N",
            description = "How many tasks share the solving. Default: a multiple of the cluster's cores.")
    @Nullable
    Integer tasks;

    @Mixin
    SolverChoices solving = new SolverChoices();

    @Mixin
    FormOptions form = new FormOptions();

    @Option(names = "--strict", description = "Take only the judge's own layout, and require the final 0 0 0.")
    boolean strict;

    void check() {
        form.forms(new Dialect(strict, form.concatenated, false, false), true, false);
        refuseIf(
                tasks != null && (tasks < 1 || tasks > Batch.MAX_TASKS),
                "--tasks must be from 1 to " + Batch.MAX_TASKS);
        solving.settings();
    }

    int tasks(JavaSparkContext spark, int perCore) {
        return tasks != null ? tasks : Math.min(Batch.MAX_TASKS, perCore * spark.defaultParallelism());
    }

    InputFiles inputFiles(JavaSparkContext spark) {
        return new InputFiles(new Storage(new SerializableConfiguration(spark.hadoopConfiguration())), strict, form);
    }
}
