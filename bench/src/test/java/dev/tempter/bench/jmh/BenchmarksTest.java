package dev.tempter.bench.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.CommandLineOptions;

class BenchmarksTest {
    @Test
    void everyBenchmarkRuns() throws Exception {
        CommandLineOptions once = new CommandLineOptions("-f 0 -wi 0 -i 1 -r 10ms -v SILENT".split(" "));
        Collection<RunResult> results = new Runner(JmhMain.withDefaults(once)).run();

        assertThat(results)
                .extracting(result -> result.getParams().getBenchmark().replaceAll(".*\\.", ""))
                .contains("parse", "rules", "stretch", "search", "sweep", "auto", "split", "walks", "library");
        assertThat(results)
                .allSatisfy(result -> assertThat(result.getSecondaryResults()).containsKey("gc.alloc.rate"));
        assertThat(results)
                .anySatisfy(result -> assertThat(result.getSecondaryResults()).containsKey("nodes"));
    }
}
