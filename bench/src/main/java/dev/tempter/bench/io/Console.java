package dev.tempter.bench.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Results go to {@code out} or to a file, and all else to {@code err}. */
public record Console(OutputStream out, PrintStream err) {
    /** Something to be written. */
    public interface Content {
        void writeTo(OutputStream stream) throws IOException;
    }

    public void print(String text) {
        write(null, text);
    }

    public void note(String line) {
        err.println(Table.printable(line));
    }

    /** Writes to the file, or to standard output if there is none. */
    public void write(@Nullable Path file, String text) {
        write(file, stream -> stream.write(text.getBytes(UTF_8)));
    }

    /** Writes to the file, or to standard output if there is none. */
    public void write(@Nullable Path file, Content content) {
        try {
            if (file == null) {
                content.writeTo(out);
                out.flush();
            } else if (isReplaced(file)) {
                replace(file, content);
            } else {
                writeDirectly(file, content);
            }
        } catch (IOException failure) {
            throw Problem.writing(file == null ? "<stdout>" : file.toString(), failure);
        }
    }

    /** Devices, pipes and links are written through instead. */
    private static boolean isReplaced(Path file) {
        return Files.notExists(file, NOFOLLOW_LINKS) || Files.isRegularFile(file, NOFOLLOW_LINKS);
    }

    /** The file appears only once it is whole, so an interrupted command leaves nothing that looks finished. */
    private static void replace(Path file, Content content) throws IOException {
        Path partial = file.resolveSibling(file.getFileName() + ".partial");
        writeDirectly(partial, content);
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private static void writeDirectly(Path file, Content content) throws IOException {
        try (OutputStream stream = new BufferedOutputStream(Files.newOutputStream(file))) {
            content.writeTo(stream);
        }
    }

    /** Fails now, rather than after minutes of measuring, if the file cannot be written or is one of the others. */
    public static void requireWritable(@Nullable Path file, List<Path> others) {
        if (file == null) {
            return;
        }
        try {
            Path absolute = file.toAbsolutePath().normalize();
            boolean exists = Files.exists(file);
            for (Path other : others) {
                if (absolute.equals(other.toAbsolutePath().normalize())
                        || (exists && Files.exists(other) && Files.isSameFile(file, other))) {
                    throw Problem.usage(file + " is named twice; each output needs a file of its own");
                }
            }
            if (Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            }
            Path folder = requireNonNull(absolute.getParent());
            if (!Files.isDirectory(folder)) {
                throw new NoSuchFileException(folder.toString());
            }
            if ((exists && !Files.isWritable(file)) || (isReplaced(file) && !Files.isWritable(folder))) {
                throw new AccessDeniedException(file.toString());
            }
        } catch (IOException failure) {
            throw Problem.writing(file.toString(), failure);
        }
    }
}
