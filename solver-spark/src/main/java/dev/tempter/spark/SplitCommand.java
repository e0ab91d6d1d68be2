package dev.tempter.spark;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.Verdict;
import dev.tempter.common.Exit;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.spark.input.InputFiles;
import dev.tempter.spark.input.InputIndex;
import dev.tempter.spark.input.RangeReader;
import dev.tempter.spark.input.Tasks;
import dev.tempter.spark.split.ClusterSplit;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.apache.spark.api.java.JavaSparkContext;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** One very hard puzzle, from a file to a line on standard output. */
@Command(name = "split", description = "Spreads the search for one puzzle over the cluster, and prints its line.")
final class SplitCommand implements Callable<Integer> {
    /** Ranges differ far more in their work than the tasks of a batch do, so there are more of them. */
    private static final int TASKS_PER_CORE = 32;

    @Parameters(paramLabel = "FILE", description = "A file with one case, on any Hadoop file system.")
    String input = "";

    @Option(
            names = "--head-start",
            paramLabel = "NODES",
            description = "How long the driver tries alone, with every engine. Default: ${DEFAULT-VALUE}.")
    Long headStart = 10_000_000L;

    @Mixin
    CommonOptions common = new CommonOptions();

    private final Cluster cluster;
    private final PrintWriter out;
    private final PrintWriter err;

    SplitCommand(Cluster cluster, PrintWriter out, PrintWriter err) {
        this.cluster = cluster;
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() throws IOException, ExecutionException, InterruptedException {
        common.check();

        refuseIf(headStart < 1, "--head-start must be positive");

        JavaSparkContext spark = cluster.context();
        InputFiles inputFiles = common.inputFiles(spark);
        InputIndex inputIndex = InputIndex.of(
                inputFiles.storage().list(List.of(input)), Long.MAX_VALUE, inputFiles, Tasks.on(spark, 1));
        if (!inputIndex.faults().isEmpty()) {
            inputIndex.faults().forEach(err::println);
            return Exit.BAD_INPUT;
        }
        long cases = inputIndex.cases();
        refuseIf(cases != 1, input + ": split takes one case, but there are " + cases + "; use solve");

        int tasks = common.tasks(spark, TASKS_PER_CORE);
        String line = new ClusterSplit(onlyCase(inputIndex, inputFiles), common.solving, headStart, tasks).run(spark);
        out.println(common.walks ? line : line.split(" ", 2)[0]);
        return line.equals(Verdict.UNKNOWN.name()) ? Exit.UNKNOWN : Exit.OK;
    }

    private String onlyCase(InputIndex inputIndex, InputFiles inputFiles) throws IOException {
        try (RangeReader reader = inputFiles.open(inputIndex.ranges().get(0))) {
            while (reader.advance()) {
                CaseList cases = reader.cases();
                if (cases.size() > 0) {
                    Maze maze = cases.maze(0);
                    refuseIf(
                            maze.startsAtDoor(),
                            input + ": the case starts at its door, so there is nothing to search");
                    return maze.toText(cases.steps(0));
                }
            }
        }
        throw new IOException(input + ": the file changed while it was being read");
    }
}
