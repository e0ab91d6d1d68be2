package dev.tempter.cli.io;

import dev.tempter.parallel.internal.input.CorruptInputException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;

/** Ends a command with one line on standard error, and a status. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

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

    public static Failure reading(String name, IOException cause) {
        boolean inputsFault = cause instanceof CorruptInputException
                || cause instanceof NoSuchFileException
                || cause instanceof FileNotFoundException
                || cause instanceof AccessDeniedException;
        return new Failure(inputsFault ? Exit.BAD_INPUT : Exit.FAILURE, name + ": " + describe(cause));
    }

    /** A closed pipe is no failure: whoever was reading has all that they want, so the command ends quietly. */
    public static Failure writing(String name, IOException cause) {
        String reason = describe(cause);
        return saysClosedPipe(reason)
                ? new Failure(Exit.OK, "")
                : new Failure(Exit.FAILURE, name + ": cannot write: " + reason);
    }

    /** Java gives the system's message, in the user's language, and no code; so a pipe is broken here to compare. */
    private static boolean saysClosedPipe(String reason) {
        if (reason.toLowerCase(Locale.ROOT).matches(".*(broken pipe|pipe (is being|has been) (closed|ended)).*")) {
            return true;
        }
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException broken) {
            return reason.equals(broken.getMessage());
        }
    }

    /** Anything that was thrown, as a failure. */
    public static Failure of(Throwable thrown) {
        if (thrown instanceof Failure failure) {
            return failure;
        }
        if (thrown instanceof OutOfMemoryError) {
            return new Failure(Exit.FAILURE, "tempter: out of memory; raise the heap, as in JAVA_OPTS=-Xmx8g");
        }
        if (thrown instanceof InvalidPathException invalid) {
            return usage(invalid.getInput() + ": not a usable file name here; is the locale UTF-8?");
        }
        StackTraceElement[] trace = thrown.getStackTrace();
        return new Failure(
                Exit.FAILURE, "tempter: internal failure: " + thrown + (trace.length > 0 ? " at " + trace[0] : ""));
    }

    private static String describe(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException onFile ? onFile.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason;
    }

    /** Prints the line, if there is one, and returns the status. */
    public int report(PrintStream err) {
        if (!line.isEmpty()) {
            err.println(line);
        }
        return status;
    }
}
