package dev.tempter.bench.jmh;

import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A parsed case to its verdict, as {@code solve} does it by default. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class SolveBenchmark {
    @Param({"judge", "live6", "live8", "edge8", "adversarial"})
    public String preset;

    private final Policy policy = new Policy(Settings.DEFAULT, Workers.ALONE);
    private Puzzles puzzles;

    @Setup
    public void generate() {
        puzzles = new Puzzles(preset);
    }

    @Setup(Level.Iteration)
    public void shuffle() {
        puzzles.shuffle();
    }

    @Benchmark
    @OperationsPerInvocation(Puzzles.BATCH)
    public int auto(Work work) {
        return work.solve(puzzles, policy);
    }
}
