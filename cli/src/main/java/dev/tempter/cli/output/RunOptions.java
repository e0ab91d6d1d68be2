package dev.tempter.cli.output;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of any long pass over a batch. */
public final class RunOptions {
    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Take only share I of N, counted from 1. The shares are about equal in bytes.")
    public Shard shard = Shard.WHOLE;

    @Option(
            names = "--progress",
            paramLabel = "TIME",
            description = "Log a progress line this often, such as 60s, instead of the bar that a terminal gets.")
    public @Nullable Duration progress;
}
