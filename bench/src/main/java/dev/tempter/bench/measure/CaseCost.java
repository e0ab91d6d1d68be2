package dev.tempter.bench.measure;

import dev.tempter.Verdict;

/** What one case took in the last pass. */
public record CaseCost(Verdict verdict, long nodes, long nanos) {
    boolean metLimit() {
        return verdict == Verdict.UNKNOWN;
    }
}
