package dev.tempter.common;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.internal.decode.Decoding;
import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Forms;
import dev.tempter.parallel.internal.io.Input;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An input named on the command line.
 *
 * @param path null for standard input
 */
public record Source(String name, @Nullable Path path) implements Forms.Maps {
    /** Checks that the argument names something readable. */
    public static Source of(String argument) {
        if (argument.equals("-")) {
            return new Source(Streams.STDIN, null);
        }
        Path path = Path.of(argument);
        if (!Files.isReadable(path)) {
            throw Failure.at(argument + (Files.exists(path) ? ": permission denied" : ": no such file"));
        }
        if (Files.isDirectory(path)) {
            throw Failure.at(argument + ": is a folder; name the files in it, as in " + path.resolve("*"));
        }
        return new Source(argument, path);
    }

    /** Checks all the arguments before any is used. None means standard input. */
    public static List<Source> all(List<String> arguments) {
        refuseIf(Collections.frequency(arguments, "-") > 1, "standard input, -, can be named only once");
        List<Source> sources = new ArrayList<>();
        for (String argument : arguments.isEmpty() ? List.of("-") : arguments) {
            sources.add(of(argument));
        }
        return sources;
    }

    /** The size of a regular file, or -1. */
    public long size() {
        return path != null && Files.isRegularFile(path) ? path.toFile().length() : -1;
    }

    public Input toInput(Streams streams, CaseSyntax.Recogniser recogniser) {
        return (path == null ? Input.ofStream(name, streams.in()) : Input.ofFile(name, path)).recognisedBy(recogniser);
    }

    /** A scenario's maps are looked for from its folder. */
    @Override
    public @Nullable InputStream open(String map) throws IOException {
        return beside(map).isFile() ? new FileInputStream(beside(map)) : null;
    }

    /** The map of that name, or this source if there is none. */
    Source map(String map) {
        return beside(map).isFile() ? new Source(map, beside(map).toPath()) : this;
    }

    private File beside(String map) {
        Path folder = path == null ? null : path.getParent();
        return folder == null || new File(map).isAbsolute() ? new File(map) : new File(folder.toFile(), map);
    }

    /** Every file that reading this may open: itself, and after a scenario its maps. */
    public List<Source> filesRead(Streams streams) {
        Set<Source> files = new LinkedHashSet<>(List.of(this));
        try (InputStream text = size() < 0 ? InputStream.nullInputStream() : open(streams)) {
            Forms.mapsOf(text).forEach(named -> files.add(map(named)));
        } catch (IOException | UncheckedIOException unreadable) {
            // The run reports it in its turn, after the answers before it.
        }
        return List.copyOf(files);
    }

    /** The decoded text, for reading from start to end. */
    public InputStream open(Streams streams) throws IOException {
        return Decoding.decode(path == null ? streams.in() : new FileInputStream(path.toFile()));
    }
}
