package dev.tempter.cli.output;

import static dev.tempter.common.Failure.refuseIf;

import dev.tempter.common.Failure;
import dev.tempter.common.Output;
import dev.tempter.common.Source;
import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.write.Style;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a question's answers go. */
public final class OutputOptions {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write here, once it is whole. The name gives the format, as in out.csv or out.jsonl.zst.")
    public @Nullable Output file;

    @Option(names = "--output-dir", paramLabel = "DIR", description = "Write a result for each input into this folder.")
    public @Nullable Path folder;

    @Option(names = "--undecided", paramLabel = "FILE", description = "Save the UNKNOWN cases as a case file.")
    public @Nullable Output undecided;

    @Option(names = "--resume", description = "Refuse to start afresh if there is a checkpoint that does not fit.")
    boolean resume;

    @Option(names = "--trace", paramLabel = "FILE", description = "Save each thread's tasks in a split, for Perfetto.")
    public @Nullable Output trace;

    @Option(names = "--stats", description = "Print speeds, and each stage's share of cases and time, on stderr.")
    boolean stats;

    public Compression compression() {
        return file == null ? Compression.NONE : file.compression();
    }

    /** One for all inputs, or one for each. Makes their folder. */
    List<Output> results(List<Source> sources, Style.Syntax syntax) {
        if (folder == null) {
            return List.of(file == null ? Output.STANDARD : file);
        }
        String ending = syntax == Style.Syntax.TEXT ? "out" : syntax.name().toLowerCase(Locale.ROOT);
        Map<Path, String> owners = new LinkedHashMap<>();
        for (Source source : sources) {
            Path path = source.path();
            if (path == null) {
                throw Failure.usage("--output-dir names each result after its input, so it cannot take standard input");
            }
            String stem = path.getFileName().toString().replaceFirst("(?i)\\.(gz|zstd?)$", "");
            Path target = folder.resolve(stem + "." + ending);
            String other = owners.put(target, source.name());
            refuseIf(other != null, other + " and " + source.name() + " would both be answered in " + target);
        }
        Output.makeFolder(folder);
        return owners.keySet().stream().map(Output::of).toList();
    }
}
