package dev.tempter.bench.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import dev.tempter.bench.LabException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;

/**
 * A build of Tempter, and the JVMs in which it is measured.
 *
 * @param name what messages call it
 */
public record Build(String name, String classPath, Jvm jvm) {
    public static final Build THIS = new Build("this build", System.getProperty("java.class.path"), Jvm.THIS);

    /** The build in a jar, a checkout or an unpacked tarball, given as its folder or its launcher. */
    public static Build at(Path place) {
        Path real;
        try {
            real = place.toRealPath();
        } catch (IOException failure) {
            throw LabException.badInput(place.toString() + ": cannot read: "
                    + (failure instanceof NoSuchFileException ? "no such file" : failure.getMessage()));
        }
        Path folder = Files.isDirectory(real) ? real : real.resolveSibling("");
        Stream<Path> jars = place.toString().endsWith(".jar")
                ? Stream.of(place)
                : Stream.of("cli/target/launcher/tempter.jar", "lib/tempter.jar", "../lib/tempter.jar")
                        .map(folder::resolve);
        return jars.filter(Files::isRegularFile)
                .findFirst()
                .map(jar -> new Build(place.toString(), jar.toString(), Jvm.THIS))
                .orElseThrow(() -> LabException.badInput(
                        place + ": no build of Tempter is there; name its jar, or a checkout whose ./tempter has run"));
    }

    /** It is first tried without the launcher's flags, one of which would hide a misspelt flag. */
    public Build on(Jvm other) {
        new Jvm(other.java(), List.of("-XX:+UnlockDiagnosticVMOptions"))
                .with(other.flags())
                .ask(other.java() + " cannot run Tempter", THIS.classPath, Machine.class.getName());
        return new Build(name + " on " + other.java(), classPath, other.asLaunched());
    }

    /** The machine, as this build's JVM sees it, and the build. */
    public Map<String, String> describe(String ownVersion) {
        Map<String, String> facts = jvm.equals(Jvm.THIS)
                ? Machine.describe()
                : new Gson()
                        .fromJson(
                                // A flag may have the JVM log to standard output.
                                jvm.ask(name, THIS.classPath, Machine.class.getName())
                                        .replaceAll("(?s).*(\\{\"caches.*\"}).*", "$1"),
                                new TypeToken<Map<String, String>>() {});
        facts.put("jvmFlags", String.join(" ", jvm.flags()));
        facts.put("version", isThisCode() ? ownVersion : ask("--version"));
        facts.put("build", fingerprint());
        return facts;
    }

    public String signature() {
        return isThisCode() ? Signature.compute() : ask("bench", "signature");
    }

    private boolean isThisCode() {
        return classPath.equals(THIS.classPath);
    }

    private String ask(String... arguments) {
        return jvm.ask(name + ": not a working build of Tempter", classPath, mainClass(), arguments);
    }

    private String mainClass() {
        try (JarFile jar = new JarFile(classPath)) {
            Manifest manifest = jar.getManifest();
            return String.valueOf(
                    manifest == null ? null : manifest.getMainAttributes().getValue("Main-Class"));
        } catch (IOException failure) {
            throw LabException.badInput(name + ": not a working build of Tempter; it is no jar");
        }
    }

    /** A checksum of Tempter's classes, which tells builds of one version apart; {@code unknown} outside a single jar. */
    private String fingerprint() {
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
