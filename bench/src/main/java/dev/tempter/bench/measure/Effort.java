package dev.tempter.bench.measure;

/** How many JVMs measure each trial, and for how long each warms up and then measures. Both take at least one pass. */
public record Effort(int forks, double warmUpSeconds, double measureSeconds) {
    public static final int MAX_FORKS = 100;
}
