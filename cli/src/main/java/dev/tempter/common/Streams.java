package dev.tempter.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntPredicate;

/**
 * The standard streams.
 *
 * @param isTerminal whether descriptor 0, 1 or 2 is a terminal
 */
public record Streams(InputStream in, OutputStream out, PrintStream err, IntPredicate isTerminal) {
    public static final String STDIN = "<stdin>";
    public static final String STDOUT = "<stdout>";

    public static Streams standard() {
        return new Streams(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                System.err,
                Streams::detect);
    }

    /** Java cannot tell for a single descriptor, so the launcher lists them; without it, Linux shows them as links. */
    private static boolean detect(int descriptor) {
        String listed = System.getProperty("tempter.terminals");
        if (listed != null) {
            return listed.indexOf('0' + descriptor) >= 0;
        }
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            return false;
        }
    }

    /** A file's name must not steer the terminal, or break a line. */
    public static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    public void print(String text) {
        printVerdict(text, Exit.OK);
    }

    /** A closed pipe ends the command quietly, but with the verdict's status, so that {@code | head} cannot hide a fault. */
    public void printVerdict(String text, int status) {
        try {
            out.write(text.getBytes(UTF_8));
            out.flush();
        } catch (IOException failure) {
            throw Failure.writing(STDOUT, failure, status);
        }
    }
}
