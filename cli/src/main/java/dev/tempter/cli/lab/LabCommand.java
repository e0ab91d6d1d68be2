package dev.tempter.cli.lab;

import dev.tempter.bench.LabException;
import dev.tempter.bench.measure.Reference;
import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import dev.tempter.parallel.internal.pool.Pool;
import java.util.concurrent.Callable;

/** A command that ends with a {@link Failure}, or else with its {@link #status}. */
abstract class LabCommand implements Callable<Integer> {
    final Console console;

    int status = Exit.OK;

    LabCommand(Console console) {
        this.console = console;
    }

    abstract void run();

    int statusOfWrongAnswer() {
        return Exit.FAILURE;
    }

    @Override
    public final Integer call() {
        try {
            run();
            return status;
        } catch (Reference.WrongAnswer wrong) {
            console.note("tempter: " + wrong.getMessage());
            return statusOfWrongAnswer();
        } catch (LabException fault) {
            console.note("tempter: " + fault.getMessage());
            return fault.kind == LabException.Kind.BAD_INPUT ? Exit.BAD_INPUT : Exit.FAILURE;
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
