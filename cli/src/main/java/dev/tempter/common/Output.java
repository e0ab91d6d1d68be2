package dev.tempter.common;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.read.Forms;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InaccessibleObjectException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A place that a command writes to. Every option that writes names one, so all keep the same promises:
 *
 * <ul>
 *   <li>A file is written as a {@link Draft} beside its name, and replaces an earlier one only once it is whole.
 *   <li>A descriptor such as {@code -} or {@code /dev/stderr}, a device or a pipe is written where it stands.
 *   <li>A name that ends in {@code .gz} or {@code .zst} compresses.
 * </ul>
 *
 * @param path the file behind any links
 * @param descriptor the number of the descriptor that the name stands for, or -1
 */
public record Output(String name, Path path, int descriptor) {
    public static final Output STANDARD = new Output(Streams.STDOUT, Path.of("/dev/stdout"), 1);

    private static final int NO_DESCRIPTOR = -1;
    private static final int MAX_LINKS = 40;

    /** For options. */
    static Output parse(String name) {
        boolean folder = name.matches("(?s)(.*/)?\\.{0,2}") || name.endsWith(File.separator);
        Values.require(!folder, name, "names a folder, not a file");
        return name.equals("-") ? STANDARD : of(Path.of(name));
    }

    /** Links are followed, so that a result replaces the file behind one. That file need not exist yet. */
    public static Output of(Path named) {
        Path file = named;
        for (int links = 0; links < MAX_LINKS && descriptorOf(file) < 0 && Files.isSymbolicLink(file); links++) {
            try {
                file = file.resolveSibling(Files.readSymbolicLink(file));
            } catch (IOException gone) {
                break;
            }
        }
        return new Output(named.toString(), file, descriptorOf(file));
    }

    private static int descriptorOf(Path path) {
        String name = path.toAbsolutePath().normalize().toString();
        Matcher numbered = Pattern.compile("/(?:dev|proc/(?:self|thread-self|"
                        + ProcessHandle.current().pid() + "))/fd/(\\d{1,9})")
                .matcher(name);
        return numbered.matches()
                ? Integer.parseInt(numbered.group(1))
                : List.of("/dev/stdin", "/dev/stdout", "/dev/stderr").indexOf(name);
    }

    public boolean isStandard() {
        return descriptor == 1;
    }

    /** Whether it can be replaced, and so is written as a draft. */
    public boolean isFile() {
        return descriptor == NO_DESCRIPTOR
                && (!Files.exists(path) || Files.isRegularFile(path) || Files.isDirectory(path));
    }

    public Compression compression() {
        return Compression.ofName(name);
    }

    /** Refuses now, and not after all the work, outputs that cannot be written or would overwrite an input or each other. */
    public static void check(List<Output> outputs, List<Source> inputs) {
        requireApart(outputs, inputs);
        Map<Object, Output> written = new HashMap<>();
        for (Output output : outputs) {
            Output other = written.put(identity(output.path), output);
            boolean clash = other != null && (other.isFile() || output.isFile());
            refuseIf(clash, output.name + " is named twice; each output needs a file of its own");
            if (output.isFile()) {
                Obstacles.requireNone(output.path, "cannot write " + output.name + ": ");
            }
        }
    }

    /** For outputs that are to stand in it. */
    public static void makeFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw Failure.usage("cannot make the folder " + folder + ": " + IoCauses.describe(failure));
        }
    }

    /** The maps of a source, none of which may be an output. Those of a stream cannot be checked before they are asked for. */
    public static Forms.Maps mapsApartFrom(List<Output> outputs, Source source) {
        return map -> {
            requireApart(outputs, List.of(source.map(map)));
            return source.open(map);
        };
    }

    /** Refuses outputs that would overwrite an input. */
    public static void requireApart(List<Output> outputs, List<Source> inputs) {
        Map<Object, String> read = new HashMap<>();
        for (Source input : inputs) {
            read.put(identity(Objects.requireNonNullElse(input.path(), Path.of("/dev/stdin"))), input.name());
        }
        for (Output output : outputs) {
            String input = read.get(identity(output.path));
            boolean overwrites = input != null && Files.isRegularFile(output.path);
            refuseIf(overwrites, "writing " + output.name + " would overwrite the input " + input);
        }
    }

    /** Equal for all names of one file, even of one that is yet to be made. */
    private static Object identity(Path path) {
        try {
            Object key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
            return key != null ? key : path.toRealPath();
        } catch (IOException absent) {
            Path folder = path.toAbsolutePath().getParent();
            return folder == null ? path : List.of(identity(folder), path.getFileName());
        }
    }

    /** Whether the name, apart from any ending that compresses, ends in one of these, as in {@code jsonl|ndjson}. */
    public boolean isNamed(String endings) {
        return name.matches("(?is).*\\.(" + endings + ")(\\.(gz|zstd?))?");
    }

    /** Writes all the pieces of a text, each compressed as the name says. */
    public void write(Streams streams, Stream<String> pieces) {
        try (Draft draft = open(streams)) {
            for (Iterator<String> rest = pieces.iterator(); rest.hasNext(); ) {
                draft.write(compression().compress(rest.next()));
            }
            draft.publish();
        } catch (IOException failure) {
            throw Failure.writing(name, failure);
        }
    }

    public void write(Streams streams, String text) {
        write(streams, Stream.of(text));
    }

    /** Takes bytes as they are, for a writer that compresses them itself, on many threads. */
    public Draft open(Streams streams) throws IOException {
        return switch (descriptor) {
            case 1 -> new Draft(streams.out(), false);
            case 2 -> new Draft(streams.err(), false);
            case NO_DESCRIPTOR ->
                isFile() ? new Draft(path) : new Draft(new FileOutputStream(path.toFile(), true), true);
            default -> new Draft(new FileOutputStream(inherited()), false);
        };
    }

    /** Opening its name afresh would give another position in the file, and Java has no public way to a descriptor. */
    private FileDescriptor inherited() throws IOException {
        try {
            Constructor<FileDescriptor> numbered = FileDescriptor.class.getDeclaredConstructor(int.class);
            numbered.setAccessible(true);
            return numbered.newInstance(descriptor);
        } catch (ReflectiveOperationException | InaccessibleObjectException closed) {
            throw new IOException("Java needs --add-opens java.base/java.io=ALL-UNNAMED for this", closed);
        }
    }
}
