package dev.tempter.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.cli.form.Forms;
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
    private final Forms forms;
    private final OutputStream out;
    private boolean begun;

    UndecidedFile(@Nullable Path path, Forms forms) {
        this.path = path;
        this.forms = forms;
        try {
            out = path == null ? OutputStream.nullOutputStream() : Files.newOutputStream(path);
        } catch (IOException failure) {
            throw Failure.writing(String.valueOf(path), failure);
        }
    }

    void add(String cases) {
        try {
            if (!cases.isEmpty()) {
                begin();
                out.write(cases.getBytes(UTF_8));
            }
        } catch (IOException failure) {
            throw Failure.writing(String.valueOf(path), failure);
        }
    }

    /** Adds the first so many bytes of a file. */
    void add(FileChannel cases, long bytes) {
        try {
            begin();
            for (long copied = 0; copied < Math.min(bytes, cases.size()); ) {
                copied += cases.transferTo(copied, bytes - copied, Channels.newChannel(out));
            }
        } catch (IOException failure) {
            throw Failure.writing(String.valueOf(path), failure);
        }
    }

    /** The terminator is left off unless every input was read to its end, so that {@code --strict} can tell. */
    void close(boolean whole) {
        add(whole ? forms.undecidedTerminator() : "");
        try (out) {
            begin();
        } catch (IOException failure) {
            throw Failure.writing(String.valueOf(path), failure);
        }
    }

    private void begin() throws IOException {
        if (!begun) {
            out.write(forms.undecidedHeading().getBytes(UTF_8));
        }
        begun = true;
    }
}
