package dev.tempter.bench.measure;

import dev.tempter.common.Failure;
import dev.tempter.common.Streams;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Starts JVMs like this one: the same Java, class path and flags. */
public final class Jvm {
    /** What these hold is already among the flags, and a JVM that finds them says so on standard error. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** A debugger's port, and the launcher's archive and notes, are this process's alone. Its compiler flags pass on. */
    private static final Pattern OWN_FLAGS =
            Pattern.compile("-agentlib:jdwp.*|-XX:(SharedArchiveFile|ArchiveRelocationMode)=.*|-Dtempter\\..*");

    private Jvm() {}

    static List<String> flags() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag -> !OWN_FLAGS.matcher(flag).matches())
                .toList();
    }

    /** Runs a class, passes on all that it prints, and returns its exit status. */
    public static int run(
            List<String> moreFlags, Class<?> main, List<String> arguments, OutputStream out, PrintStream err) {
        return run(moreFlags, System.getProperty("java.class.path"), main.getName(), arguments, out, err);
    }

    static int run(
            List<String> moreFlags,
            String classPath,
            String main,
            List<String> arguments,
            OutputStream out,
            PrintStream err) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(flags());
        command.addAll(moreFlags);
        command.addAll(List.of("-cp", classPath, main));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeAll(OPTION_VARIABLES);
        try {
            return await(builder.start(), out, err);
        } catch (IOException failure) {
            throw Failure.internal("cannot run a JVM: " + failure.getMessage());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw Failure.internal("interrupted");
        }
    }

    private static int await(Process child, OutputStream out, PrintStream err)
            throws IOException, InterruptedException {
        Thread errors = new Thread(() -> child.errorReader().lines().forEach(err::println), "tempter-fork-errors");
        errors.setDaemon(true);
        errors.start();
        try {
            relay(child.getInputStream(), out);
            int status = child.waitFor();
            errors.join();
            return status;
        } finally {
            child.getOutputStream().close();
        }
    }

    /** In a child: ends it, and its own children, once the parent has let go of its standard input or died. */
    public static void endWithParent() {
        Thread watcher = new Thread(Jvm::awaitParentsEnd, "tempter-parent-watch");
        watcher.setDaemon(true);
        watcher.start();
    }

    private static void awaitParentsEnd() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException unreadable) {
            return;
        }
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        Runtime.getRuntime().halt(1);
    }

    private static void relay(InputStream from, OutputStream out) {
        try {
            from.transferTo(out);
            out.flush();
        } catch (IOException failure) {
            throw Failure.writing(Streams.STDOUT, failure);
        }
    }
}
