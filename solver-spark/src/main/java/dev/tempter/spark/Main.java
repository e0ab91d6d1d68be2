package dev.tempter.spark;

import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import dev.tempter.common.Streams;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.Objects;
import org.apache.commons.io.output.TeeWriter;
import org.apache.spark.SparkConf;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point for {@code spark-submit}. */
@Command(
        name = "tempter-spark",
        description = "Runs Tempter on an Apache Spark cluster.",
        scope = CommandLine.ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        footer = "%nExit status: 0 all answered, 2 bad usage or input, 3 some UNKNOWN, 4 an I/O or internal failure.")
public final class Main {
    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Main() {}

    public static void main(String[] arguments) {
        PrintWriter out = new PrintWriter(System.out, true, Charset.defaultCharset());
        PrintWriter err = new PrintWriter(System.err, true, Charset.defaultCharset());
        int status;
        try (Cluster cluster = new Cluster(new SparkConf())) {
            if (cluster.isInsideYarn()) {
                runInsideYarn(arguments, cluster, out, err);
                return;
            }
            status = run(arguments, cluster, out, err);
        }
        if (status != Exit.OK) {
            System.exit(status);
        }
    }

    /**
     * YARN has no exit statuses. It takes a return for success; after anything else it runs the driver again, and in the
     * end shows what the last attempt threw. So a job that has written all its lines returns, and any other throws its
     * messages.
     */
    static void runInsideYarn(String[] arguments, Cluster cluster, PrintWriter out, PrintWriter err) {
        StringWriter messages = new StringWriter();
        int status = run(arguments, cluster, out, new PrintWriter(new TeeWriter(err, messages), true));
        if (status != Exit.OK && status != Exit.UNKNOWN) {
            throw Failure.at(messages.toString().strip());
        }
    }

    /** Runs a command line and returns its exit status. */
    static int run(String[] arguments, Cluster cluster, PrintWriter out, PrintWriter err) {
        int status = new CommandLine(new Main())
                .addSubcommand(new SolveCommand(cluster, err))
                .addSubcommand(new SplitCommand(cluster, out, err))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((thrown, command, parsed) -> report(thrown, err))
                .execute(arguments);
        if (out.checkError()) {
            err.println(Streams.STDOUT + ": cannot write");
            return Exit.FAILURE;
        }
        return status;
    }

    /** Spark wraps a task's failure in a message that holds the whole stack trace, so only the root cause is told. */
    private static int report(Throwable thrown, PrintWriter err) {
        if (thrown instanceof Failure failure) {
            err.println(failure.getMessage());
            return Exit.BAD_INPUT;
        }
        Throwable root = thrown;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String message = Objects.requireNonNullElse(root.getMessage(), root.toString());
        err.println("tempter: " + message.lines().findFirst().orElse(root.toString()));
        return Exit.FAILURE;
    }
}
