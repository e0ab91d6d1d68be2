package dev.tempter.cli.run;

import dev.tempter.frontend.Source;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.input.Input;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a batch run is to do.
 *
 * @param inputs one for each source
 * @param fingerprint the options that shape the output, which a resumed run must repeat
 * @param progressEvery the time between plain progress lines, if they are wanted
 */
public record Plan(
        Job job,
        int threads,
        Splitting splitting,
        List<Source> sources,
        List<Input> inputs,
        @Nullable Path output,
        @Nullable Path outputFolder,
        @Nullable Path undecided,
        boolean resume,
        String fingerprint,
        @Nullable Duration progressEvery,
        boolean stats) {}
