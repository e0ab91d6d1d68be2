package dev.tempter.bench.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.frontend.AtomicFile;
import dev.tempter.frontend.Failure;
import dev.tempter.frontend.Source;
import dev.tempter.frontend.Streams;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Results go to {@code out} or to a file, and all else to {@code err}. */
public record Console(OutputStream out, PrintStream err) {
    public void print(String text) {
        write(null, text);
    }

    public void note(String line) {
        err.println(Streams.printable(line));
    }

    /** Writes to the file, or to standard output if there is none. */
    public void write(@Nullable Path file, String text) {
        write(file, stream -> stream.write(text.getBytes(UTF_8)));
    }

    /** Writes to the file, or to standard output if there is none. */
    public void write(@Nullable Path file, AtomicFile.Content content) {
        try {
            if (file == null) {
                content.writeTo(out);
                out.flush();
            } else {
                AtomicFile.write(file, content);
            }
        } catch (IOException failure) {
            throw Failure.writing(file == null ? Streams.STDOUT : file.toString(), failure);
        }
    }

    /** Fails now, rather than after minutes of measuring, if the file cannot be written or is one of the others. */
    public static void requireWritable(@Nullable Path file, List<Path> others) {
        if (file == null) {
            return;
        }
        for (Path other : others) {
            if (Source.identity(file).equals(Source.identity(other))) {
                throw Failure.usage(file + " is named twice; each output needs a file of its own");
            }
        }
        AtomicFile.requireWritable(file);
    }
}
