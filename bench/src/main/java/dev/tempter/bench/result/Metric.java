package dev.tempter.bench.result;

import java.util.List;

/** The names of what a {@link Fork} counts, as means for one pass over the workload unless they say otherwise. */
public final class Metric {
    public static final String NODES = "nodes";
    public static final String UNKNOWN = "unknown";

    /** The mean k of the splits. */
    public static final String SPLIT_DEPTH = "splitDepth";

    public static final String TASKS = "tasks";

    /** Tasks of a split that ran on another thread than their maker. */
    public static final String STEALS = "steals";

    /** Nodes after the walk in search order, which one thread would have spared. */
    public static final String SPECULATIVE_NODES = "speculativeNodes";

    /** The share of a split's time in which its threads had no task. */
    public static final String IDLE_SHARE = "idleShare";

    /** The busiest thread's work over the mean: processor time in a batch, nodes in a split. */
    public static final String IMBALANCE = "imbalance";

    /** The share of the pipeline's processor time that is serial: its reader, its serial section and its caller. */
    public static final String SERIAL_SHARE = "serialShare";

    /** The same, from a pipe to a pipe. */
    public static final String PIPE_SERIAL_SHARE = "pipeSerialShare";

    /** From the flag being raised to the last task stopping, over the splits that found a walk. */
    public static final String STOP_DELAY = "stopDelaySeconds";

    public static final String MAX_STOP_DELAY = "maxStopDelaySeconds";

    /** The processors' worth of time that the measured threads got. */
    public static final String PROCESSORS_USED = "processorsUsed";

    /** The processors' worth of time that went to other programs meanwhile, or to other guests of a virtual machine's host. */
    public static final String OTHER_LOAD = "otherLoad";

    /** The cases of the last pass that met a limit, in this variant or in its workload's first. */
    public static final String LEFT_OUT = "paired.leftOut";

    /** This variant's nodes over the first's, on the other cases. */
    public static final String PAIRED_NODES = "paired.nodeRatio";

    /** Likewise, its time. */
    public static final String PAIRED_TIME = "paired.timeRatio";

    /** The points of the latency distribution that are kept. */
    public static final List<String> PERCENTILES = List.of("50", "90", "99", "99.9", "100");

    // These are followed by a percentile, or by a technique's name.
    public static final String LATENCY = "latencySeconds.p";
    public static final String CALLS = "calls.";
    public static final String PRUNES = "prunes.";

    private Metric() {}
}
