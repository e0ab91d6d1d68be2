package dev.tempter.cli;

import dev.tempter.common.AmountConverter;
import dev.tempter.common.Failure;
import dev.tempter.common.SolverChoices;
import dev.tempter.common.TimeConverter;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Limits;
import dev.tempter.parallel.internal.pool.Pool;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how much a case may take. */
final class SolvingOptions {
    @Option(
            names = {"-j", "--threads"},
            paramLabel = "N",
            description = "Solving threads in all, up to 1024. Default: the available processors.")
    int threads = Pool.defaultThreads();

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Give up on a case after this long, such as 500ms or 5s; it is then UNKNOWN.")
    @Nullable
    Duration timeout;

    @Option(
            names = "--max-nodes",
            paramLabel = "N",
            converter = AmountConverter.class,
            description = "Give up on a case after this many nodes.")
    long maxNodes = Limits.UNLIMITED;

    int threads() {
        if (threads < 1 || threads > Pool.MAX_THREADS) {
            throw Failure.usage("--threads must be from 1 to the limit of " + Pool.MAX_THREADS);
        }
        return threads;
    }

    Settings settings(@Nullable String engine, @Nullable String rules, int splitDepth) {
        return new SolverChoices(engine, rules, splitDepth, timeout, maxNodes).settings();
    }

    Limits limits() {
        return settings(null, null, 0).limits();
    }
}
