package dev.tempter.bench.jmh;

import dev.tempter.bench.workload.Preset;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.read.CaseReader;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.Ending;
import dev.tempter.internal.read.Phase;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Text to bitboards, with all validation. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class ParseBenchmark {
    private static final int CASES = 1 << 15;

    @Param({"judge", "live8", "live16"})
    public String preset = "";

    private final CaseReader reader = new CaseReader(Dialect.DEFAULT);
    private final CaseList cases = new CaseList();
    private byte[] text = new byte[0];

    @Setup
    public void generate() {
        byte[] bare = Preset.valueOf(preset.toUpperCase(Locale.ROOT))
                .workload(CASES, 1)
                .text();
        text = Arrays.copyOf(bare, bare.length + CaseReader.PADDING);
    }

    @Benchmark
    @OperationsPerInvocation(CASES)
    public int parse() {
        reader.read(text, 0, text.length - CaseReader.PADDING, Ending.END_OF_INPUT, Phase.OPENING, cases);
        if (cases.size() != CASES) {
            throw new IllegalStateException("read " + cases.size() + " of " + CASES + " cases");
        }
        return cases.size();
    }
}
