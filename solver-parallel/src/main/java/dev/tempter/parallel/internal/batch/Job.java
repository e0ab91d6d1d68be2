package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.read.Dialect;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Selection;
import dev.tempter.internal.write.Style;

/**
 * What a pipeline does with each case.
 *
 * @param compression of the output, applied to each delivery as a member of its own
 * @param keepUndecided whether deliveries carry the text of their unknown cases
 * @param chunkBytes about how much text a worker takes at a time
 * @param selection the walks to list, if that is the question
 */
public record Job(
        Settings settings,
        Dialect dialect,
        Style style,
        Compression compression,
        boolean keepUndecided,
        int chunkBytes,
        Selection selection) {

    /** Picked on the judge workload, where a quarter of this is 10% slower; a small heap gets less. */
    public static final int CHUNK_BYTES =
            (int) Math.min(512 * 1024, Runtime.getRuntime().maxMemory() / 512);

    /** Plain verdicts. */
    public static Job solve(Settings settings) {
        return new Job(settings, Dialect.DEFAULT, Style.VERDICTS, Compression.NONE, false, CHUNK_BYTES, Selection.ALL);
    }

    public Job withDialect(Dialect value) {
        return new Job(settings, value, style, compression, keepUndecided, chunkBytes, selection);
    }

    /** Whether a case may have any number of lines. */
    boolean lists() {
        return style.question() == Question.WALKS;
    }
}
