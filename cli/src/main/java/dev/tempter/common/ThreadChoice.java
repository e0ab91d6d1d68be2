package dev.tempter.common;

import dev.tempter.parallel.internal.pool.Pool;
import java.io.Serializable;
import picocli.CommandLine.Option;

/**
 * The first of the solver's options. {@link LimitChoices} and {@link SolverChoices} each add some,
 * and a command mixes in the one that has all that it takes.
 */
public class ThreadChoice implements Serializable {
    private static final long serialVersionUID = 1;

    @Option(
            names = {"-j", "--threads"},
            paramLabel = "N",
            description = "Threads in all, up to 1024. Default: the available processors.")
    public int threads = Pool.defaultThreads();

    public int threads() {
        if (threads < 1 || threads > Pool.MAX_THREADS) {
            throw Failure.usage("--threads must be from 1 to the limit of " + Pool.MAX_THREADS);
        }
        return threads;
    }
}
