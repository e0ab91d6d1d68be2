package dev.tempter.bench.jmh;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.Puzzle;
import dev.tempter.Result;
import dev.tempter.Solver;
import dev.tempter.bench.workload.Preset;
import java.util.List;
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
import org.openjdk.jmh.infra.Blackhole;

/** A {@link Puzzle} to its {@link Result}, walk included, as a library user has it. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class ApiBenchmark {
    private static final int CASES = 1 << 14;

    @Param({"judge", "live8"})
    public String preset = "";

    private final Solver solver = Solver.create();
    private List<Puzzle> puzzles = List.of();

    @Setup
    public void generate() {
        byte[] text = Preset.valueOf(preset.toUpperCase(Locale.ROOT))
                .workload(CASES, 1)
                .text();
        puzzles = Puzzle.parseAll(new String(text, US_ASCII));
    }

    @Benchmark
    @OperationsPerInvocation(CASES)
    public void solve(Blackhole results) {
        for (Puzzle puzzle : puzzles) {
            results.consume(solver.solve(puzzle));
        }
    }
}
