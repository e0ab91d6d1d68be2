package dev.tempter.cli.run;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.frontend.Failure;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The unknown cases of a run, as a file that can be run again. With no path, they are dropped. */
final class UndecidedFile {
    private final @Nullable Path path;
    private final OutputStream out;

    UndecidedFile(@Nullable Path path) {
        this.path = path;
        try {
            out = path == null ? OutputStream.nullOutputStream() : Files.newOutputStream(path);
        } catch (IOException failure) {
            throw Failure.writing(String.valueOf(path), failure);
        }
    }

    void add(String cases) {
        try {
            out.write(cases.getBytes(US_ASCII));
        } catch (IOException failure) {
            throw Failure.writing(String.valueOf(path), failure);
        }
    }

    /** Adds the first so many bytes of a file. */
    void add(FileChannel cases, long bytes) {
        try {
            for (long copied = 0; copied < Math.min(bytes, cases.size()); ) {
                copied += cases.transferTo(copied, bytes - copied, Channels.newChannel(out));
            }
        } catch (IOException failure) {
            throw Failure.writing(String.valueOf(path), failure);
        }
    }

    /** The terminator is left off unless every input was read to its end, so that {@code --strict} can tell. */
    void close(boolean whole) {
        add(whole ? "0 0 0\n" : "");
        try {
            out.close();
        } catch (IOException failure) {
            throw Failure.writing(String.valueOf(path), failure);
        }
    }
}
