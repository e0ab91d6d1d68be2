package dev.tempter.bench.workload;

/** Whole numbers from {@code least} to {@code most}, both included. */
public record Range(int least, int most) {
    public static Range of(int only) {
        return new Range(only, only);
    }
}
