package dev.tempter.frontend;

import dev.tempter.parallel.internal.input.Decoding;
import dev.tempter.parallel.internal.input.Input;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An input named on the command line.
 *
 * @param path null for standard input
 */
public record Source(String name, @Nullable Path path) {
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
        if (Collections.frequency(arguments, "-") > 1) {
            throw Failure.usage("standard input, -, can be named only once");
        }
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

    public Input toInput(Streams streams) {
        return path == null ? Input.ofStream(name, streams.in()) : Input.ofFile(name, path);
    }

    /** The decoded text, for reading from start to end. */
    public InputStream open(Streams streams) throws IOException {
        return Decoding.decode(path == null ? streams.in() : new FileInputStream(path.toFile()));
    }
}
