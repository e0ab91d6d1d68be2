package dev.tempter.bench.jmh;

import dev.tempter.bench.measure.Jvm;
import java.io.IOException;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** JMH's command line, with the defaults that no annotation can set: the GC profiler, and failure on any error. */
public final class JmhMain {
    private JmhMain() {}

    public static void main(String[] arguments) throws IOException {
        Jvm.endWithParent();
        try {
            CommandLineOptions given = new CommandLineOptions(arguments);
            boolean lists = given.shouldList() || given.shouldListWithParams() || given.shouldListProfilers();
            if (lists || given.shouldListResultFormats() || given.shouldHelp()) {
                org.openjdk.jmh.Main.main(arguments);
            } else {
                new Runner(withDefaults(given)).run();
            }
        } catch (CommandLineOptionException | RunnerException fault) {
            boolean none = fault instanceof NoBenchmarksException;
            System.err.println("tempter: jmh: " + (none ? "no benchmark matches; -l lists them" : fault.getMessage()));
            System.exit(none || fault instanceof CommandLineOptionException ? 2 : 4);
        }
    }

    static Options withDefaults(CommandLineOptions given) {
        ChainedOptionsBuilder options = new OptionsBuilder().parent(given);
        options.shouldFailOnError(given.shouldFailOnError().orElse(true));
        return (given.getProfilers().isEmpty() ? options.addProfiler(GCProfiler.class) : options).build();
    }
}
