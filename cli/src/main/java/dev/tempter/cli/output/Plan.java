package dev.tempter.cli.output;

import dev.tempter.common.Output;
import dev.tempter.common.Source;
import dev.tempter.internal.read.Forms;
import dev.tempter.parallel.internal.batch.Job;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a batch run is to do.
 *
 * @param retried an earlier result, whose decided lines are kept
 * @param fingerprint the options that shape the output, which a resumed run must repeat
 * @param progressEvery the time between plain progress lines, if they are wanted
 */
public record Plan(
        Job job,
        int threads,
        Splitting splitting,
        List<Share> shares,
        @Nullable Source retried,
        Forms forms,
        Output output,
        @Nullable Path outputFolder,
        @Nullable Output undecided,
        boolean resume,
        String fingerprint,
        @Nullable Duration progressEvery,
        boolean stats) {
    List<Source> sources() {
        List<Source> sources = new ArrayList<>();
        for (Share share : shares) {
            sources.add(share.source());
        }
        return sources;
    }
}
