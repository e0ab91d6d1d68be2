package dev.tempter.common;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.decode.CorruptInputException;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;

/** Ends a command with one line on standard error, and a status. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public static final String OUT_OF_MEMORY = "out of memory; raise the heap, as in JAVA_OPTS=-Xmx8g";

    /** Some work on files. */
    public interface Step {
        void run() throws IOException;
    }

    private final int status;
    private final String line;

    private Failure(int status, String line) {
        super(line, null, false, false);
        this.status = status;
        this.line = line;
    }

    /** Bad usage or bad input. */
    public static Failure usage(String cause) {
        return new Failure(Exit.BAD_INPUT, "tempter: " + cause);
    }

    /** A fault whose message begins with its place. */
    public static Failure at(String message) {
        return new Failure(Exit.BAD_INPUT, message);
    }

    /** Refuses bad usage or bad input. */
    public static void refuseIf(boolean wrong, String cause) {
        if (wrong) {
            throw usage(cause);
        }
    }

    private static Failure internal(String cause) {
        return new Failure(Exit.FAILURE, "tempter: " + cause);
    }

    public static Failure reading(String name, IOException cause) {
        boolean inputsFault = cause instanceof CorruptInputException
                || cause instanceof NoSuchFileException
                || cause instanceof FileNotFoundException
                || cause instanceof AccessDeniedException
                || new File(name).isDirectory();
        return new Failure(inputsFault ? Exit.BAD_INPUT : Exit.FAILURE, name + ": " + IoCauses.describe(cause));
    }

    /** A closed pipe is no failure: whoever was reading has all that they want, so the command ends quietly. */
    public static Failure writing(String name, IOException cause) {
        return writing(name, cause, Exit.OK);
    }

    /** Takes a step, and fails as {@link #writing} says. */
    public static void whileWriting(String name, Step step) {
        try {
            step.run();
        } catch (IOException cause) {
            throw writing(name, cause);
        }
    }

    static Failure writing(String name, IOException cause, int statusIfClosed) {
        return IoCauses.isClosedPipe(cause)
                ? new Failure(statusIfClosed, "")
                : new Failure(Exit.FAILURE, name + ": cannot write: " + IoCauses.describe(cause));
    }

    /** Anything that was thrown, as a failure. */
    public static Failure of(Throwable thrown) {
        if (thrown instanceof Failure failure) {
            return failure;
        }
        // The JVM throws the same error again and again, which a try with resources wraps in another exception.
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                return internal(OUT_OF_MEMORY);
            }
        }
        if (thrown instanceof UncheckedIOException failure) {
            return internal(IoCauses.describe(requireNonNull(failure.getCause())));
        }
        if (thrown instanceof InvalidPathException invalid) {
            return usage(invalid.getInput() + ": not a usable file name here; is the locale UTF-8?");
        }
        StackTraceElement[] trace = thrown.getStackTrace();
        return internal("internal failure: " + thrown + (trace.length > 0 ? " at " + trace[0] : ""));
    }

    /** Prints the line, if there is one, and returns the status. */
    public int report(PrintStream err) {
        if (!line.isEmpty()) {
            err.println(Streams.printable(line));
        }
        return status;
    }
}
