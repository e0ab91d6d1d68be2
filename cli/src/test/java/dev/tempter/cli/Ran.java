package dev.tempter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.tempter.common.Streams;
import dev.tempter.internal.read.Position;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** What came of running a command line in this JVM. */
record Ran(int status, String out, String err) {
    /** A success with this output and no message. */
    static Ran ok(String out) {
        return new Ran(0, out, "");
    }

    /** The words are split at spaces; each {@code %} stands for the next of the files. */
    static String[] arguments(String words, Object... files) {
        Iterator<Object> next = List.of(files).iterator();
        return Stream.of(words.split(" "))
                .filter(word -> !word.isEmpty())
                .map(word -> word.equals("%") ? next.next().toString() : word)
                .toArray(String[]::new);
    }

    static Ran tempter(String words, Object... files) {
        return piped("", words, files);
    }

    static Ran piped(String input, String words, Object... files) {
        return run(input, new ByteArrayOutputStream(), descriptor -> false, arguments(words, files));
    }

    /** The command line as a process of its own. */
    static ProcessBuilder process(String words, Object... files) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // These runs are short, so the optimising compiler and a parallel collector would only delay them.
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "--enable-native-access=ALL-UNNAMED",
                "--add-opens=java.base/java.io=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments(words, files)));
        return new ProcessBuilder(command);
    }

    static Ran onTerminal(String input, String words) {
        return run(input, new ByteArrayOutputStream(), descriptor -> true, arguments(words));
    }

    /** With a standard output whose every write fails for the given reason. */
    static Ran unwritable(String reason, String input, String words) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int ignored) throws IOException {
                throw new IOException(reason);
            }
        };
        return run(input, failing, descriptor -> false, arguments(words));
    }

    private static Ran run(String input, OutputStream out, IntPredicate isTerminal, String[] arguments) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
        int status = Main.run(arguments, new Streams(in, out, new PrintStream(err, true, UTF_8), isTerminal));
        return new Ran(
                status, out instanceof ByteArrayOutputStream kept ? kept.toString(UTF_8) : "", err.toString(UTF_8));
    }

    /** For a table of inputs of which only some lack their terminator. */
    Ran apartFromNoteOnEnd() {
        return new Ran(status, out, err.replaceAll(".*" + Position.MAY_BE_CUT_SHORT + "\\R", ""));
    }

    /** Asserts the status and the output, and that standard error says all these things without a stack trace. */
    void ended(int expectedStatus, String expectedOut, String... said) {
        assertThat(err).contains(said).doesNotContain("Exception", "\tat ");
        assertThat(out).isEqualTo(expectedOut);
        assertThat(status).as(err).isEqualTo(expectedStatus);
    }
}
