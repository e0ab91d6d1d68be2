package dev.tempter.spark;

import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import dev.tempter.common.Streams;
import dev.tempter.common.Values;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.output.TeeWriter;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkConf;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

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
        CommandLine line = new CommandLine(new Main())
                .addSubcommand(without(new SolveCommand(cluster, err), "-j", "--schedule", "--split-depth"))
                .addSubcommand(
                        without(new SplitCommand(cluster, out, err), "-j", "--schedule", "--engine", "--max-nodes"))
                .setExecutionExceptionHandler((thrown, command, parsed) -> report(thrown, err));
        int status = Values.readBy(line).setOut(out).setErr(err).execute(arguments);
        if (out.checkError()) {
            err.println(Streams.STDOUT + ": cannot write");
            return Exit.FAILURE;
        }
        return status;
    }

    /** The model of a command, less those of the solver's options that it has no use for. */
    private static CommandSpec without(Object command, String... options) {
        CommandSpec spec = CommandSpec.forAnnotatedObject(command);
        Stream.of(options).map(spec::findOption).forEach(spec::remove);
        return spec;
    }

    /** Spark wraps a task's failure in a message that holds the whole stack trace, so only the root cause is told. */
    private static int report(Throwable thrown, PrintWriter err) {
        if (thrown instanceof Failure failure) {
            err.println(failure.getMessage());
            return Exit.BAD_INPUT;
        }
        Throwable root = ExceptionUtils.getRootCause(thrown);
        String message = Objects.requireNonNullElse(root.getMessage(), root.toString());
        err.println("tempter: " + message.lines().findFirst().orElse(root.toString()));
        return Exit.FAILURE;
    }
}
