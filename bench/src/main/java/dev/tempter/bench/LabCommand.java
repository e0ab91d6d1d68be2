package dev.tempter.bench;

import dev.tempter.bench.io.Console;
import dev.tempter.frontend.Failure;
import dev.tempter.parallel.internal.pool.Pool;
import java.util.concurrent.Callable;

/** A command that ends with status 0 or a {@link Failure}. */
abstract class LabCommand implements Callable<Integer> {
    final Console console;

    LabCommand(Console console) {
        this.console = console;
    }

    abstract void run();

    @Override
    public final Integer call() {
        try {
            run();
            return 0;
        } catch (Failure problem) {
            return problem.report(console.err());
        }
    }

    static int within(int least, int most, int value, String option) {
        if (value < least || value > most) {
            throw Failure.usage(option + " must be from " + least + " to " + most);
        }
        return value;
    }

    static int threads(int count) {
        return within(1, Pool.MAX_THREADS, count, "--threads");
    }
}
