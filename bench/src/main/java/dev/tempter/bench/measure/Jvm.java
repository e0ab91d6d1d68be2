package dev.tempter.bench.measure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.tempter.bench.LabException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A way to start JVMs: a {@code java} command and its flags. */
public record Jvm(String java, List<String> flags) {
    /** What these hold is already among the flags, and a JVM that finds them says so on standard error. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** A debugger's port, and the launcher's archive and notes, are this process's alone. Its compiler flags pass on. */
    private static final Pattern OWN_FLAGS =
            Pattern.compile("-agentlib:jdwp.*|-XX:(SharedArchiveFile|ArchiveRelocationMode)=.*|-Dtempter\\..*");

    public static final Jvm THIS =
            new Jvm(Path.of(System.getProperty("java.home"), "bin", "java").toString(), passedOn(arguments()));

    private static Stream<String> arguments() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream();
    }

    private static List<String> passedOn(Stream<String> flags) {
        return flags.filter(flag -> !OWN_FLAGS.matcher(flag).matches()).toList();
    }

    /** Reads {@code JAVA [FLAGS]}. JAVA may have spaces in it, and may be the folder of a JDK. */
    public static Jvm parse(String text) {
        String[] parts = text.strip().split("\\s+(?=-)", 2);
        Path inside = Path.of(parts[0], "bin", "java");
        return new Jvm(
                Files.exists(inside) ? inside.toString() : parts[0],
                parts.length < 2 ? List.of() : List.of(parts[1].split("\\s+")));
    }

    /** With the launcher's flags before its own, and none of the user's, so that only what the user names differs from this JVM. */
    public Jvm asLaunched() {
        Stream<String> launchers = System.getProperty("tempter.terminals") == null
                ? Stream.empty()
                : arguments()
                        .dropWhile(flag -> !flag.equals("-XX:+IgnoreUnrecognizedVMOptions"))
                        .takeWhile(flag -> !flag.startsWith("-Dtempter.terminals="));
        return new Jvm(java, passedOn(launchers)).with(flags);
    }

    public Jvm with(List<String> moreFlags) {
        return new Jvm(java, Stream.concat(flags.stream(), moreFlags.stream()).toList());
    }

    /** What it prints; throws {@link LabException} with the first line of its complaint if it fails. */
    String ask(String what, List<String> arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int status = run(arguments, out, true);
        String text = out.toString(UTF_8).strip();
        if (status != 0) {
            throw LabException.badInput(what + ": " + text.lines().findFirst().orElse("it failed"));
        }
        return text;
    }

    /** Passes on what it prints, and returns its exit status. Its errors go there too, or else where this JVM's do. */
    int run(List<String> arguments, OutputStream out, boolean withErrors) {
        ProcessBuilder builder = new ProcessBuilder(java).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.command().addAll(with(arguments).flags);
        builder.environment().keySet().removeAll(OPTION_VARIABLES);
        Process child;
        try {
            child = builder.redirectErrorStream(withErrors).start();
        } catch (IOException failure) {
            Throwable cause = requireNonNullElse(failure.getCause(), failure);
            throw LabException.badInput("cannot run " + java + ": " + cause.getMessage());
        }
        try {
            child.getInputStream().transferTo(out);
            return child.onExit().join().exitValue();
        } catch (IOException failure) {
            throw LabException.failure("<stdout>: cannot write: " + failure.getMessage());
        }
    }

    /** In a child: ends it, and its own children, once the parent has died, which closes its standard input. */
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
}
