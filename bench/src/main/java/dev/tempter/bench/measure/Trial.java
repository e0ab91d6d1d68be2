package dev.tempter.bench.measure;

import dev.tempter.bench.result.Variant;
import dev.tempter.bench.workload.Workload;

/**
 * One variant to be measured on one workload.
 *
 * @param warmUp the workload itself, or a smaller one of its kind where a single pass takes long
 */
public record Trial(Workload workload, Workload warmUp, String label, Variant variant) {
    public Trial(Workload workload, String label, Variant variant) {
        this(workload, workload, label, variant);
    }
}
