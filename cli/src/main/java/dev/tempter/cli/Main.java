package dev.tempter.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.common.Exit;
import dev.tempter.common.Failure;
import dev.tempter.common.Streams;
import org.jspecify.annotations.Nullable;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        installLastResort();
        int status = run(arguments, Streams.standard());
        // After a signal the JVM is already on its way out, with the status that the signal calls for.
        if (status != Exit.INTERRUPTED) {
            System.exit(status);
        }
    }

    static void installLastResort() {
        Thread.setDefaultUncaughtExceptionHandler(new LastResort());
    }

    /** Runs a command line and returns its exit status. */
    static int run(String[] arguments, Streams streams) {
        try {
            QuestionCommand plain = withoutOptions(arguments, streams);
            return plain != null ? plain.call() : TempterCommand.execute(arguments, streams);
        } catch (RuntimeException | Error thrown) {
            return Failure.of(thrown).report(streams.err());
        }
    }

    /**
     * The command, if the line is just a question, perhaps {@code -j N}, and files. Building picocli's model takes longer
     * than the JVM needs to start, so the commonest lines do without it. Their way also avoids streams, each kind of
     * which takes about a millisecond to load.
     */
    private static @Nullable QuestionCommand withoutOptions(String[] arguments, Streams streams) {
        Questions named = arguments.length == 0 ? null : Questions.named(arguments[0]);
        if (named == null) {
            return null;
        }
        QuestionCommand command = new QuestionCommand(named.question, streams);
        int first = 1;
        if (arguments.length > 2 && arguments[1].equals("-j") && arguments[2].matches("[0-9]{1,4}")) {
            command.solving.threads = Integer.parseInt(arguments[2]);
            first = 3;
        }
        for (int i = first; i < arguments.length; i++) {
            if (arguments[i].startsWith("-") && arguments[i].length() > 1) {
                return null;
            }
            command.files.add(arguments[i]);
        }
        return command;
    }

    /**
     * With no memory left, even reporting that can fail. The JVM would then exit with 1, which is a verdict of {@code
     * verify}, or wait for ever for the thread that has died.
     */
    private static final class LastResort implements Thread.UncaughtExceptionHandler {
        private final byte[] line = ("tempter: " + Failure.OUT_OF_MEMORY + "\n").getBytes(UTF_8);

        @Override
        public synchronized void uncaughtException(Thread thread, Throwable thrown) {
            try {
                Failure.of(thrown).report(System.err);
            } catch (OutOfMemoryError again) {
                System.err.write(line, 0, line.length);
            } finally {
                Runtime.getRuntime().halt(Exit.FAILURE);
            }
        }
    }
}
