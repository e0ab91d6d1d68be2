package dev.tempter.spark;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.common.Exit;
import dev.tempter.spark.batch.Batch;
import dev.tempter.spark.batch.OutputFormat;
import dev.tempter.spark.input.InputFiles;
import dev.tempter.spark.input.InputIndex;
import dev.tempter.spark.input.Tasks;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.spark.api.java.JavaSparkContext;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A batch, from files to a folder of parts. */
@Command(
        name = "solve",
        description = "Answer a batch. The parts, joined in order of name, equal tempter solve's output.")
final class SolveCommand implements Callable<Integer> {
    /** Enough that a core which ends early finds more to do. */
    private static final int TASKS_PER_CORE = 4;

    @Parameters(
            paramLabel = "INPUT",
            arity = "1..*",
            description = "Files, folders and globs on any Hadoop file system.")
    List<String> inputs = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "The folder for the parts, which must not exist yet.")
    String output = "";

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), jsonl or parquet.")
    OutputFormat format = OutputFormat.TEXT;

    @Option(
            names = "--piece-bytes",
            paramLabel = "N",
            description = "Read a plain file in pieces of about this size. Default: ${DEFAULT-VALUE}.")
    Long pieceBytes = 32L << 20;

    @Mixin
    CommonOptions common = new CommonOptions();

    private final Cluster cluster;
    private final PrintWriter err;

    SolveCommand(Cluster cluster, PrintWriter err) {
        this.cluster = cluster;
        this.err = err;
    }

    @Override
    public Integer call() throws IOException {
        common.check();

        refuseIf(pieceBytes < 1, "--piece-bytes must be positive");

        JavaSparkContext spark = cluster.context();
        InputFiles inputFiles = common.inputFiles(spark);
        // A second attempt finds the first one's folder, and must still get to name the fault that ended it.
        if (!cluster.isInsideYarn()) {
            requireNewFolder(inputFiles);
        }
        InputIndex inputIndex = InputIndex.of(
                inputFiles.storage().list(inputs),
                pieceBytes,
                inputFiles,
                Tasks.on(spark, common.tasks(spark, TASKS_PER_CORE)));
        // Said at once, since the cases before a fault may take hours.
        inputIndex.faults().forEach(err::println);
        inputIndex.notes().forEach(err::println);
        requireNewFolder(inputFiles);

        // The cores are counted afresh, since more executors will have joined.
        Batch batch = new Batch(inputFiles, common.solving, format, common.walks, common.tasks(spark, TASKS_PER_CORE));
        long unknown = batch.run(spark, inputIndex, output);
        if (unknown > 0) {
            err.println("tempter: " + unknown + (unknown == 1 ? " case is" : " cases are") + " UNKNOWN");
        }
        if (!inputIndex.faults().isEmpty()) {
            return Exit.BAD_INPUT;
        }
        return unknown > 0 ? Exit.UNKNOWN : Exit.OK;
    }

    private void requireNewFolder(InputFiles inputFiles) throws IOException {
        refuseIf(inputFiles.storage().exists(output), output + ": already exists; name a new folder for the output");
    }
}
