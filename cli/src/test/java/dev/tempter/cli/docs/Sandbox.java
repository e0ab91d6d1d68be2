package dev.tempter.cli.docs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;

/** A folder that looks like a checkout: it has the examples, and both {@code ./tempter} and {@code tempter} work. */
final class Sandbox {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String LAUNCHER = """
            #!/bin/sh
            exec "$JAVA" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData --enable-native-access=ALL-UNNAMED dev.tempter.cli.Main "$@"
            """;

    /** How a process ended, and both its outputs. */
    record Outcome(int status, String output) {}

    private final Path folder;
    private final Path output;

    Sandbox(Path scratch, Path examples) throws IOException {
        folder = Files.createTempDirectory(scratch, "checkout");
        output = Files.createTempFile(scratch, "output", ".txt");
        try (Stream<Path> files = Files.walk(examples)) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve("examples").resolve(examples.relativize(file)));
            }
        }
        Files.setPosixFilePermissions(
                Files.writeString(folder.resolve("tempter"), LAUNCHER), PosixFilePermissions.fromString("rwx------"));
    }

    Outcome runShell(String script) throws IOException, InterruptedException {
        return run("sh", "-c", script);
    }

    Outcome runJava(String source) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("Example.java"), source);
        return run(JAVA, "-XX:TieredStopAtLevel=1", file.toString());
    }

    private Outcome run(String... command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().put("JAVA", JAVA);
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().merge("PATH", folder.toString(), (old, own) -> own + File.pathSeparator + old);
        // The JVM announces these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            return new Outcome(process.waitFor(), Files.readString(output));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}
