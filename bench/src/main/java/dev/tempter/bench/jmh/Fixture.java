package dev.tempter.bench.jmh;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.bench.workload.Preset;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The state and the defaults that the benchmarks share: short runs, and a pool of a preset's cases. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public abstract class Fixture {
    /** The cases that one invocation takes from the pool, which hides JMH's own cost. */
    static final int BATCH = 32;

    /** Too many cases for the branch predictor to learn. */
    private static final int CHEAP_POOL = 1 << 16;

    private static final int COSTLY_POOL = 1 << 10;

    final Policy auto = policy(Engine.AUTO, "default");
    CaseList cases = new CaseList();

    private int at;

    static Policy policy(Engine engine, String rules) {
        return new Policy(Settings.DEFAULT.withEngine(engine).withRules(rules), Workers.ALONE);
    }

    void fillPool(String preset) {
        Preset named = Preset.named(preset);
        cases = named.workload(named.source().isCostly() ? COSTLY_POOL : CHEAP_POOL, 1)
                .cases();
    }

    /** Counts the cases of the next batch that pass a test, going round and round the pool. */
    int countInBatch(IntPredicate test) {
        int passed = 0;
        for (int tried = 0; tried < BATCH; tried++) {
            at = (at + 1) & (cases.size() - 1);
            passed += test.test(at) ? 1 : 0;
        }
        return passed;
    }

    /** Solves a batch; returns how many have a walk. */
    int solveBatch(Policy policy, Work work) {
        return countInBatch(index -> {
            Answer answer = policy.solve(cases.open(index), cases.header(index), false);
            work.nodes += policy.meter().nodes();
            return answer.verdict() == Verdict.YES;
        });
    }
}
