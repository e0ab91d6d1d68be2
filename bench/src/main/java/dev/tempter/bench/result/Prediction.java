package dev.tempter.bench.result;

import static java.util.Objects.requireNonNull;

/**
 * A split of fixed work on imaginary threads, in nodes.
 *
 * @param splitDepth 0 to have it chosen
 * @param work the nodes of all threads
 * @param span the nodes from the start until the last thread ends
 */
public record Prediction(String workload, String schedule, int splitDepth, int threads, long work, long span) {
    public Prediction {
        requireNonNull(workload, "workload is missing");
        requireNonNull(schedule, "schedule is missing");
    }

    public double speedUp() {
        return (double) work / span;
    }
}
