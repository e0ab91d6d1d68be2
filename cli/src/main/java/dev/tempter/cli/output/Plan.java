package dev.tempter.cli.output;

import dev.tempter.common.Output;
import dev.tempter.common.Source;
import dev.tempter.internal.read.Forms;
import dev.tempter.parallel.internal.batch.ChunkTask;
import dev.tempter.parallel.internal.batch.Job;
import dev.tempter.parallel.internal.split.Schedule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a batch run is to do. It is the same for every shard of the run, each of which is a view of its sources.
 *
 * @param fingerprint the options that shape the output, which a resumed run must repeat
 */
public record Plan(
        Job job,
        int threads,
        Schedule schedule,
        List<Source> sources,
        Forms forms,
        RunOptions run,
        OutputOptions outputs,
        @Nullable Earlier retried,
        @Nullable Output trace,
        String fingerprint,
        boolean stats) {

    /** An earlier result that a run reads beside its cases, a line for each. */
    public interface Earlier {
        Source source();

        /** Passes over the lines that a resumed run has dealt with. */
        void skip(long lines);

        /** What is done in place of answering the cases of an input. */
        ChunkTask.Source tasksFor(String input);

        /** After the last case. */
        void requireEnd();
    }
}
