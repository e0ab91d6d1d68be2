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
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The rules and the search on boards of several words, for each case of a batch. {@link LanesBenchmark} has the rest. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(WideBenchmark.CASES)
public class WideBenchmark {
    static final int CASES = 1 << 11;

    @Param({"live12", "live16"})
    public String preset = "";

    private final Policy policy = new Policy(Settings.DEFAULT, Workers.ALONE);
    private CaseList cases = new CaseList();

    @Setup
    public void sift() {
        cases = Preset.valueOf(preset.toUpperCase(Locale.ROOT))
                .workload(CASES, 1)
                .cases();
        policy.sift(Question.SOLVE, cases, 0, CASES, false);
    }

    @Benchmark
    public long whatTheLanesLeave() {
        long nodes = 0;
        for (int index = 0; index < CASES; index++) {
            if (!cases.isSifted(index)) {
                policy.solve(cases, index, false);
                nodes += policy.meter().nodes();
            }
        }
        return nodes;
    }
}
