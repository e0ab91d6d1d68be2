package dev.tempter.cli.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.common.Failure;
import dev.tempter.common.Streams;
import dev.tempter.common.Values;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Arrays;

/** A command line that has run. */
record Ran(int status, String out, String err) {
    static Ran command(String name, Object... arguments) {
        return writingTo(new ByteArrayOutputStream(), name, arguments);
    }

    static Ran writingTo(OutputStream out, String name, Object... arguments) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        PrintStream errors = new PrintStream(err, true, UTF_8);
        int status = Values.readBy(
                        Lab.command(name, new Streams(InputStream.nullInputStream(), out, errors, descriptor -> false)))
                .setExecutionExceptionHandler(
                        (thrown, command, parsed) -> Failure.of(thrown).report(errors))
                .setErr(new PrintWriter(errors, true, UTF_8))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Ran(
                status, out instanceof ByteArrayOutputStream kept ? kept.toString(UTF_8) : "", err.toString(UTF_8));
    }

    /** The standard output of a run that must have succeeded. */
    String output() {
        assertThat(status).as(err).isZero();
        return out;
    }
}
