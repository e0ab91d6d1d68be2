package dev.tempter.cli.lab;

import static dev.tempter.common.Failure.refuseIf;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.bench.LabException;
import dev.tempter.bench.report.Comparison;
import dev.tempter.bench.report.Entrant;
import dev.tempter.bench.report.Gate;
import dev.tempter.bench.result.SavedJson;
import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** A command of the lab. Results go to standard output or to a file, and all else to standard error. */
abstract class LabCommand implements Callable<Integer> {
    /** {@link Lab} sets these before the command runs. */
    Streams streams = Streams.standard();

    int status = Exit.OK;
    int statusOfWrongAnswer = Exit.FAILURE;

    abstract void run();

    @Override
    public final Integer call() {
        try {
            run();
            return status;
        } catch (LabException fault) {
            String message = "tempter: " + fault.getMessage();
            if (fault.kind == LabException.Kind.WRONG_ANSWER) {
                // It comes with its case, on lines of its own.
                message.lines().forEach(this::note);
                return statusOfWrongAnswer;
            }
            note(message);
            return fault.kind == LabException.Kind.BAD_INPUT ? Exit.BAD_INPUT : Exit.FAILURE;
        }
    }

    void note(String line) {
        streams.err().println(Streams.printable(line));
    }

    /** Fails now, rather than after minutes of measuring, if one of the outputs cannot be written. */
    static void check(List<Output> outputs, List<Path> inputs) {
        Output.check(
                outputs, inputs.stream().map(Path::toString).map(Source::of).toList());
    }

    SavedJson read(Path file) {
        try (InputStream in = Source.of(file.toString()).open(streams)) {
            return new SavedJson(file.toString(), new String(in.readAllBytes(), UTF_8));
        } catch (IOException failure) {
            throw Failure.reading(file.toString(), failure);
        }
    }

    /** Prints the comparison of A with B, and takes the gate's status. */
    void compare(List<Entrant> sides, @Nullable Gate gate, boolean json) {
        List<Entrant> named = Entrant.toldApart(sides);
        Comparison comparison = new Comparison(named.get(0), named.get(1), gate);
        refuseIf(comparison.isEmpty(), "these results have no workload and variant in common");
        status = comparison.verdict().status;
        streams.printVerdict(json ? comparison.json() : comparison.text(), status);
    }

    static int within(int least, int most, int value, String option) {
        refuseIf(value < least || value > most, option + " must be from " + least + " to " + most);
        return value;
    }
}
