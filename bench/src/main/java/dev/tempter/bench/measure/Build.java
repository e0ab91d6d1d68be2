package dev.tempter.bench.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import dev.tempter.bench.LabException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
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
    public static Build at(Path place) throws IOException {
        Path real = place.toRealPath();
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
        Jvm strict = new Jvm(other.java(), List.of("-XX:+UnlockDiagnosticVMOptions")).with(other.flags());
        strict.ask(other.java() + " cannot run Tempter", List.of("-version"));
        return new Build(name + " on " + other.java(), classPath, other.asLaunched());
    }

    /** Runs a class of this build, as {@link Jvm#run} does. */
    public int run(Class<?> main, List<String> arguments, OutputStream out, boolean withErrors) {
        return jvm.with(List.of("-cp", classPath, main.getName())).run(arguments, out, withErrors);
    }

    /** The build, and the machine as its JVM sees it. That answers in a file, since a flag may have it log to its output. */
    Map<String, String> describe(Map<String, String> known, Path answer) throws IOException {
        jvm.ask(name, List.of("-cp", THIS.classPath, Machine.class.getName(), answer.toString()));
        Map<String, String> facts = new Gson().fromJson(Files.readString(answer), new TypeToken<>() {});
        facts.putAll(known);
        if (!isThisCode()) {
            facts.put("version", ask("--version"));
        }
        facts.put("jvmFlags", String.join(" ", jvm.flags()));
        facts.put("build", fingerprint());
        return facts;
    }

    String signature() {
        return isThisCode() ? Signature.compute() : ask("bench", "signature");
    }

    private boolean isThisCode() {
        return classPath.equals(THIS.classPath);
    }

    /** No answer depends on the flags, so it is asked without them. */
    private String ask(String... arguments) {
        return new Jvm(jvm.java(), List.of("-jar", classPath))
                .ask(name + ": not a working build of Tempter", List.of(arguments));
    }

    /** A checksum of Tempter's classes, which tells builds of one version apart; {@code unknown} outside a single jar. */
    private String fingerprint() {
        try (ZipFile jar = new ZipFile(classPath)) {
            CRC32 sum = new CRC32();
            jar.stream()
                    .filter(entry -> entry.getName().matches("dev/tempter/.*\\.class"))
                    .map(entry -> entry.getName() + entry.getCrc())
                    .sorted()
                    .forEach(entry -> sum.update(entry.getBytes(UTF_8)));
            return HexFormat.of().toHexDigits((int) sum.getValue());
        } catch (IOException notOneJar) {
            return "unknown";
        }
    }
}
