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
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** JMH's command line with other defaults: short runs, the GC profiler, and failure on any error. */
public final class JmhMain {
    private JmhMain() {}

    public static void main(String[] arguments) throws IOException {
        Jvm.endWithParent();
        try {
            run(new CommandLineOptions(arguments));
        } catch (CommandLineOptionException fault) {
            System.err.println("tempter: " + "jmh: " + fault.getMessage());
            System.exit(2);
        } catch (NoBenchmarksException none) {
            System.err.println("tempter: " + "no benchmark matches; 'tempter bench jmh -l' lists them");
            System.exit(2);
        } catch (RunnerException failure) {
            System.err.println("tempter: " + "jmh: " + failure.getMessage());
            System.exit(4);
        }
    }

    private static void run(CommandLineOptions given) throws IOException, RunnerException {
        if (given.shouldHelp()) {
            given.showHelp();
        } else if (given.shouldListProfilers()) {
            given.listProfilers();
        } else if (given.shouldListResultFormats()) {
            given.listResultFormats();
        } else if (given.shouldListWithParams()) {
            new Runner(given).listWithParams(given);
        } else if (given.shouldList()) {
            new Runner(given).list();
        } else {
            new Runner(withDefaults(given).build()).run();
        }
    }

    static ChainedOptionsBuilder withDefaults(CommandLineOptions given) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(given)
                .shouldFailOnError(given.shouldFailOnError().orElse(true))
                .forks(given.getForkCount().orElse(1))
                .warmupIterations(given.getWarmupIterations().orElse(3))
                .warmupTime(given.getWarmupTime().orElse(TimeValue.seconds(1)))
                .measurementIterations(given.getMeasurementIterations().orElse(5))
                .measurementTime(given.getMeasurementTime().orElse(TimeValue.seconds(1)));
        return given.getProfilers().isEmpty() ? options.addProfiler(GCProfiler.class) : options;
    }
}
