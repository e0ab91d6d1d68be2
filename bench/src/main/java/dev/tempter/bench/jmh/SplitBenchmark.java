package dev.tempter.bench.jmh;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.bench.workload.SplitPuzzles;
import dev.tempter.bench.workload.Workload;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.settings.Catalog;
import dev.tempter.internal.settings.Settings;
import dev.tempter.parallel.internal.pool.Pool;
import dev.tempter.parallel.internal.split.PoolWorkers;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The prefix split of one puzzle that is searched to the end. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class SplitBenchmark {
    @Param({"1", "all"})
    public String threads;

    /** 0 has it chosen. */
    @Param("0")
    public int depth;

    private final Workload puzzle = SplitPuzzles.Grade.SMALL.workload();
    private Pool pool;
    private Policy policy;

    @Setup
    public void open() {
        pool = new Pool(threads.equals("all") ? Pool.defaultThreads() : Integer.parseInt(threads));
        Settings split = Settings.DEFAULT.withEngine(Engine.SPLIT).withSplitDepth(depth);
        policy = new Policy(split.withTechniques(Catalog.techniques(SplitPuzzles.RULES)), new PoolWorkers(pool));
    }

    @TearDown
    public void close() {
        pool.close();
    }

    @Benchmark
    public void split(Work work) {
        if (puzzle.solve(0, policy).verdict() != Verdict.NO) {
            throw new IllegalStateException("the split found a way through a wall");
        }
        work.nodes += policy.meter().nodes();
    }
}
