package dev.tempter.bench.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.common.Failure;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;

/**
 * A build of Tempter, whose JVMs make the measurements.
 *
 * @param name what messages call it
 */
public record Build(String name, String classPath) {
    public static final Build THIS = new Build("this build", System.getProperty("java.class.path"));

    /** The build in a jar, a checkout or an unpacked tarball, given as its folder or its launcher. */
    public static Build at(Path place) {
        Path real;
        try {
            real = place.toRealPath();
        } catch (IOException failure) {
            throw Failure.reading(place.toString(), failure);
        }
        Path folder = Files.isDirectory(real) ? real : real.resolveSibling("");
        Stream<Path> jars = place.toString().endsWith(".jar")
                ? Stream.of(place)
                : Stream.of("cli/target/launcher/tempter.jar", "lib/tempter.jar", "../lib/tempter.jar")
                        .map(folder::resolve);
        return jars.filter(Files::isRegularFile)
                .findFirst()
                .map(jar -> new Build(place.toString(), jar.toString()))
                .orElseThrow(() -> Failure.at(
                        place + ": no build of Tempter is there; name its jar, or a checkout whose ./tempter has run"));
    }

    /** What a command of this build prints. */
    public String ask(String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PrintStream ignored = new PrintStream(OutputStream.nullOutputStream(), true, UTF_8);
        if (Jvm.run(List.of(), classPath, mainClass(), List.of(arguments), out, ignored) != 0) {
            throw Failure.at(name + ": not a working build of Tempter; '" + String.join(" ", arguments) + "' failed");
        }
        return out.toString(UTF_8).strip();
    }

    private String mainClass() {
        try (JarFile jar = new JarFile(classPath)) {
            Manifest manifest = jar.getManifest();
            return String.valueOf(
                    manifest == null ? null : manifest.getMainAttributes().getValue("Main-Class"));
        } catch (IOException failure) {
            throw Failure.at(name + ": not a working build of Tempter; it is no jar");
        }
    }

    /** A checksum of Tempter's classes, which tells builds of one version apart; {@code unknown} outside a single jar. */
    public String fingerprint() {
        try (ZipFile jar = new ZipFile(classPath)) {
            CRC32 sum = new CRC32();
            jar.stream()
                    .filter(entry -> entry.getName().startsWith("dev/tempter/")
                            && entry.getName().endsWith(".class"))
                    .map(entry -> entry.getName() + entry.getCrc())
                    .sorted()
                    .forEach(entry -> sum.update(entry.getBytes(UTF_8)));
            return HexFormat.of().toHexDigits((int) sum.getValue());
        } catch (IOException notOneJar) {
            return "unknown";
        }
    }
}
