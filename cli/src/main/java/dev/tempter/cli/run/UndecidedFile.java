package dev.tempter.cli.run;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.cli.io.Failure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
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
        add(new ByteArrayInputStream(cases.getBytes(US_ASCII)));
    }

    void add(InputStream cases) {
        try {
            cases.transferTo(out);
        } catch (IOException failure) {
            throw Failure.writing(String.valueOf(path), failure);
        }
    }

    void close() {
        add("0 0 0\n");
        try {
            out.close();
        } catch (IOException failure) {
            throw Failure.writing(String.valueOf(path), failure);
        }
    }
}
