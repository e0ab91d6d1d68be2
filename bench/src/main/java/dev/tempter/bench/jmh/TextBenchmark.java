package dev.tempter.bench.jmh;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.Puzzle;
import dev.tempter.Solver;
import dev.tempter.bench.workload.Preset;
import dev.tempter.internal.read.CaseReader;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.Ending;
import dev.tempter.internal.read.Phase;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** The two ways in: text to bitboards, with all validation; and a library user's {@link Puzzle} to its result. */
@OperationsPerInvocation(TextBenchmark.CASES)
public class TextBenchmark extends Fixture {
    static final int CASES = 1 << 14;

    @Param({"judge", "live8", "live16"})
    public String preset = "";

    private final CaseReader reader = new CaseReader(Dialect.DEFAULT);
    private final Solver solver = Solver.create();
    private List<Puzzle> puzzles = List.of();
    private byte[] text = {};

    @Setup
    public void generate() {
        byte[] bare = Preset.named(preset).workload(CASES, 1).text();
        text = Arrays.copyOf(bare, bare.length + CaseReader.PADDING);
        puzzles = Puzzle.parseAll(new String(bare, US_ASCII));
    }

    @Benchmark
    public void parse() {
        reader.read(text, 0, text.length - CaseReader.PADDING, Ending.END_OF_INPUT, Phase.OPENING, cases);
        if (cases.size() != CASES) {
            throw new IllegalStateException("read " + cases.size() + " of " + CASES + " cases");
        }
    }

    @Benchmark
    public void library(Blackhole results) {
        puzzles.forEach(puzzle -> results.consume(solver.solve(puzzle)));
    }
}
