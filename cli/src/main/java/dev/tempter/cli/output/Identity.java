package dev.tempter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tempter.common.Failure;
import dev.tempter.common.Source;
import java.io.File;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.zip.CRC32C;

/**
 * What makes two runs on a result the same run, so that one may go on from the other's checkpoint.
 *
 * @param options those that shape the output
 * @param inputs the {@link #digest} of all that the result is made from
 */
record Identity(String options, String inputs, int inputCount) {
    private static final String VERSION = "1";
    private static final String DAMAGED = "the checkpoint is damaged";
    private static final int SAMPLE_BYTES = 64 * 1024;

    /** Of each input's size, time of change and first and last bytes, since reading it all could take hours. Empty for a pipe. */
    static String digest(List<Source> sources) {
        CRC32C digest = new CRC32C();
        long total = 0;
        for (Source source : sources) {
            long size = source.size();
            if (size < 0) {
                return "";
            }
            Path path = requireNonNull(source.path());
            try (FileChannel file = FileChannel.open(path)) {
                digest.update((size + "@" + Files.getLastModifiedTime(path) + ";").getBytes(UTF_8));
                for (long offset : new long[] {0, Math.max(0, size - SAMPLE_BYTES)}) {
                    digest.update(Channels.newInputStream(file.position(offset)).readNBytes(SAMPLE_BYTES));
                }
            } catch (IOException failure) {
                throw Failure.reading(source.name(), failure);
            }
            total += size;
        }
        return sources.size() + " files, " + total + " bytes, " + Long.toHexString(digest.getValue());
    }

    Properties checkpointOf(Tally tally) {
        Properties checkpoint = tally.fields();
        checkpoint.putAll(Map.of("version", VERSION, "options", options, "inputs", inputs));
        return checkpoint;
    }

    /** What a checkpoint vouches for. Throws a {@link Failure} with the cause if this run cannot go on from it. */
    Tally tallyOf(Properties checkpoint, SideFiles files) {
        String version = checkpoint.getProperty("version", VERSION);
        require(version.equals(VERSION), "it has version " + version + ", from a newer Tempter");
        Tally tally;
        try {
            tally = new Tally(checkpoint);
        } catch (IllegalArgumentException malformed) {
            throw Failure.at(DAMAGED);
        }
        require(!inputs.isEmpty(), "a pipe cannot be read again");
        require(inputs.equals(checkpoint.getProperty("inputs")), "the input has changed since the checkpoint");
        // The limits may change. Releases up to the third stored them too.
        String given = checkpoint.getProperty("options", "").replaceAll(" (timeout=\\d+ns|max-nodes=\\d+)", "");
        require(options.equals(given), "the options have changed from [" + given + "] to [" + options + "]");
        require(Long.compareUnsigned(tally.input, inputCount) <= 0, DAMAGED);
        File partial = files.partial().toFile();
        File result = files.target().toFile();
        boolean published = tally.input == inputCount && !partial.exists();
        require(!published || (result.exists() && result.length() == tally.outputBytes), "the result has changed");
        String lost = "a partial file is missing or shorter than the checkpoint says";
        require(published || partial.length() >= tally.outputBytes, lost);
        require(files.undecided().toFile().length() >= tally.undecidedBytes, lost);
        return tally;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw Failure.at(otherwise);
        }
    }
}
