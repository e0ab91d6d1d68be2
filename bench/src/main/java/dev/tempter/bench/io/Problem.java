package dev.tempter.bench.io;

import dev.tempter.parallel.internal.input.CorruptInputException;
import dev.tempter.parallel.internal.input.IoCauses;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Ends a command with one line on standard error, and a status. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int BAD_INPUT = 2;
    private static final int FAILURE = 4;

    private final int status;
    private final String line;

    private Problem(int status, String line) {
        super(line, null, false, false);
        this.status = status;
        this.line = line;
    }

    public static Problem usage(String cause) {
        return badInput("tempter: " + cause);
    }

    /** A fault in a file, with a message that begins with its place. */
    public static Problem badInput(String message) {
        return new Problem(BAD_INPUT, message);
    }

    public static Problem failure(String cause) {
        return new Problem(FAILURE, "tempter: " + cause);
    }

    /** Another process has said what went wrong. */
    public static Problem reported(int itsStatus) {
        return new Problem(itsStatus == BAD_INPUT ? BAD_INPUT : FAILURE, "");
    }

    public static Problem reading(Path file, IOException cause) {
        boolean inputsFault = cause instanceof CorruptInputException
                || cause instanceof NoSuchFileException
                || cause instanceof AccessDeniedException
                || Files.isDirectory(file);
        return new Problem(inputsFault ? BAD_INPUT : FAILURE, file + ": " + IoCauses.describe(cause));
    }

    /** A closed pipe is no failure: its reader has all that it wants, so the command ends quietly. */
    public static Problem writing(String name, IOException cause) {
        return IoCauses.isClosedPipe(cause)
                ? new Problem(0, "")
                : new Problem(FAILURE, name + ": cannot write: " + IoCauses.describe(cause));
    }

    /** Prints the line, if there is one, and returns the status. */
    public int report(PrintStream err) {
        if (!line.isEmpty()) {
            err.println(Table.printable(line));
        }
        return status;
    }
}
