package dev.tempter.parallel.internal.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.read.Fault;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Selection;
import dev.tempter.internal.write.Style;
import dev.tempter.parallel.internal.io.Input;
import dev.tempter.parallel.internal.pool.Pool;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A sink that keeps everything. */
final class Transcript implements Sink {
    final StringBuilder lines = new StringBuilder();
    final List<Fault> faults = new ArrayList<>();

    /** The mark of each delivery. */
    final List<ResumePoint> marks = new ArrayList<>();

    private Pipeline.Cause reason = Pipeline.Cause.CANCELLED;

    static Transcript of(Pool pool, Job job, Input input, ResumePoint from) throws IOException {
        Transcript transcript = new Transcript();
        transcript.reason = new Pipeline(pool, job).run(input, from, transcript).reason();
        return transcript;
    }

    static Job job(Settings settings, Style style) {
        return new Job(settings, Dialect.DEFAULT, style, Compression.NONE, false, Job.CHUNK_BYTES, Selection.ALL);
    }

    @Override
    public void accept(Delivery delivery) {
        lines.append(new String(delivery.bytes(), 0, (int) delivery.length(), UTF_8));
        faults.addAll(delivery.faults());
        marks.add(delivery.resumePoint());
    }

    /** All that must not depend on chunks or threads. */
    @Override
    public String toString() {
        return lines + "" + faults + " " + reason;
    }

    /** The same job with chunks of another size. */
    static Job inChunksOf(int bytes, Job job) {
        return new Job(
                job.settings(),
                job.dialect(),
                job.style(),
                job.compression(),
                job.keepUndecided(),
                bytes,
                job.selection());
    }
}
