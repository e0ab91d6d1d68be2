package dev.tempter.bench.jmh;

import dev.tempter.bench.workload.Preset;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Question;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Sifting a chunk, with the JIT's vectoriser and without. The gap between the two shows that the lanes are vectorised. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(LanesBenchmark.CASES)
public class LanesBenchmark {
    static final int CASES = 1 << 14;

    @Param({"live6", "live8", "live12", "live16"})
    public String preset = "";

    private final Policy policy = new Policy(Settings.DEFAULT, Workers.ALONE);
    private CaseList cases = new CaseList();

    @Setup
    public void generate() {
        cases = Preset.valueOf(preset.toUpperCase(Locale.ROOT))
                .workload(CASES, 1)
                .cases();
    }

    @Benchmark
    public byte[] vectorised() {
        policy.sift(Question.SOLVE, cases, 0, CASES, false);
        return cases.siftings();
    }

    @Benchmark
    @Fork(jvmArgsAppend = "-XX:-UseSuperWord")
    public byte[] notVectorised() {
        return vectorised();
    }
}
