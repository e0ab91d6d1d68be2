package dev.tempter.bench.measure;

import dev.tempter.internal.work.Outcome;

/** What one case took in the last pass. */
public record CaseCost(Outcome outcome, long nodes, long nanos) {}
