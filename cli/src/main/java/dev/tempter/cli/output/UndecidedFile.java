package dev.tempter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.common.Draft;
import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.common.Streams;
import dev.tempter.internal.read.Forms;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The unknown cases of a run, as a file that can be run again. With no output, they are dropped. */
final class UndecidedFile {
    private final @Nullable Output output;
    private final Forms forms;
    private final Streams streams;
    private @Nullable Draft draft;
    private OutputStream text = OutputStream.nullOutputStream();
    private boolean hasCases;

    UndecidedFile(@Nullable Output output, Forms forms, Streams streams) {
        this.output = output;
        this.forms = forms;
        this.streams = streams;
    }

    void add(String cases) {
        if (!cases.isEmpty()) {
            add(stream -> stream.write(cases.getBytes(UTF_8)));
        }
    }

    /** Adds the first so many bytes of a file. */
    void add(FileChannel cases, long bytes) {
        add(stream -> {
            for (long copied = 0; copied < Math.min(bytes, cases.size()); ) {
                copied += cases.transferTo(copied, bytes - copied, Channels.newChannel(stream));
            }
        });
    }

    private void add(Output.Content cases) {
        if (output != null) {
            try {
                open(output);
                cases.writeTo(text);
                text.flush();
                hasCases = true;
            } catch (IOException failure) {
                throw Failure.writing(output.name(), failure);
            }
        }
    }

    /**
     * Unless every input was read to its end, the terminator is left off and an earlier file is not replaced.
     *
     * @param keptElsewhere whether a resumed run would give these cases again
     * @return a line on where the cases are, unless that goes without saying
     */
    Optional<String> close(boolean whole, boolean keptElsewhere) {
        if (output == null) {
            return Optional.empty();
        }
        try (Draft written = open(output)) {
            text.write((whole ? forms.undecidedTerminator() : "").getBytes(UTF_8));
            text.flush();
            if (whole || !output.isFile() || !Files.exists(output.path())) {
                written.publish();
            } else if (hasCases && !keptElsewhere) {
                return Optional.of(
                        output.name() + " is as it was; this run's UNKNOWN cases are in " + written.leavePartial());
            }
            return Optional.empty();
        } catch (IOException failure) {
            throw Failure.writing(output.name(), failure);
        }
    }

    private Draft open(Output place) throws IOException {
        if (draft == null) {
            draft = place.open(streams);
            text = place.compression().compressing(draft);
            text.write(forms.undecidedHeading().getBytes(UTF_8));
        }
        return draft;
    }
}
