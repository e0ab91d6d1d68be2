package dev.tempter.bench.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A parsed case to its verdict, as {@code solve} does it by default. */
public class SolveBenchmark extends Fixture {
    @Param({"judge", "live6", "live8", "edge8", "adversarial"})
    public String preset = "";

    @Setup
    public void generate() {
        fillPool(preset);
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public int auto(Work work) {
        return solveBatch(auto, work);
    }
}
