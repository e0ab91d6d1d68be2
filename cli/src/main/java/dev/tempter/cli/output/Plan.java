package dev.tempter.cli.output;

import dev.tempter.cli.verify.Retry;
import dev.tempter.common.SolverChoices;
import dev.tempter.common.Source;
import dev.tempter.internal.read.Forms;
import dev.tempter.parallel.internal.batch.Job;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a batch run is to do. Every shard of the run has all its sources, and is a view of them.
 *
 * @param fingerprint the options that shape the output, which a resumed run must repeat
 */
public record Plan(
        Job job,
        SolverChoices solving,
        List<Source> sources,
        Forms forms,
        RunOptions run,
        OutputOptions outputs,
        @Nullable Retry retried,
        String fingerprint) {}
