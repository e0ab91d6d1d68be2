package dev.tempter.bench.jmh;

import dev.tempter.bench.workload.Preset;
import dev.tempter.internal.work.Question;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Sifting a chunk, with the JIT's vectoriser and without, and then solving the cases that it leaves open. */
@OperationsPerInvocation(LanesBenchmark.CASES)
public class LanesBenchmark extends Fixture {
    static final int CASES = 1 << 13;

    @Param({"live6", "live8", "live12", "live16"})
    public String preset = "";

    @Setup
    public void generate() {
        cases = Preset.named(preset).workload(CASES, 1).cases();
        vectorised();
    }

    @Benchmark
    public byte[] vectorised() {
        auto.sift(Question.SOLVE, cases, 0, CASES, false);
        return cases.siftings();
    }

    @Benchmark
    @Fork(jvmArgsAppend = "-XX:-UseSuperWord")
    public byte[] notVectorised() {
        return vectorised();
    }

    @Benchmark
    public void whatTheLanesLeave(Work work) {
        for (int index = 0; index < CASES; index++) {
            if (!cases.isSifted(index)) {
                auto.answer(Question.SOLVE, cases, index, false);
                work.nodes += auto.meter().nodes();
            }
        }
    }
}
