package dev.tempter.cli.lab;

import dev.tempter.common.Output;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** Results go to standard output or to a file, and all else to standard error. */
record Console(Streams streams) {
    void print(String text) {
        streams.print(text);
    }

    void note(String line) {
        err().println(Streams.printable(line));
    }

    PrintStream err() {
        return streams.err();
    }

    /** Fails now, rather than after minutes of measuring, if one of the outputs cannot be written. */
    void check(List<Output> outputs, List<Path> inputs) {
        Output.check(
                outputs,
                inputs.stream().map(input -> Source.of(input.toString())).toList());
    }
}
