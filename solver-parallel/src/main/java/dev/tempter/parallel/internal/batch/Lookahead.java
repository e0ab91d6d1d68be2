package dev.tempter.parallel.internal.batch;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Keeps memory flat where a case may have any number of lines. Each piece of such work makes about one buffer of lines,
 * and parks what is left. This starts parked work, nearest to the output first, and only so far ahead of it. Part of the
 * serial section.
 */
final class Lookahead {
    /** How far ahead it looks, in full buffers for each thread. */
    private static final int BUFFERS_PER_THREAD = 8;

    /** What a finished slice counts for at least, which keeps each look short. */
    private static final int MIN_BYTES = Slice.FULL_BYTES / 16;

    private final InputRun run;
    private final Pipeline pipeline;
    private final OutputStage outputStage;

    // What is left to give out in the present look.
    private long bytes;
    private int threads;

    Lookahead(InputRun run, Pipeline pipeline, OutputStage outputStage) {
        this.run = run;
        this.pipeline = pipeline;
        this.outputStage = outputStage;
    }

    /** Looks along the slices that are not yet placed: those from the awaited one on, and then those of later chunks. */
    void startWork() {
        threads = pipeline.dispatcher().threads();
        long window = Math.min((long) BUFFERS_PER_THREAD * threads * Slice.FULL_BYTES, Buffers.maxWaitingBytes() / 2);
        // A slow sink stops all work. Lines that wait far ahead stop all but the first, which lets them out in the end.
        bytes = pipeline.isCancelled() ? window : window - outputStage.unwrittenBytes();
        threads = outputStage.isFull() ? 1 : threads;
        lookAlong(outputStage.awaited());
        for (Iterator<Slice> chunks = outputStage.laterChunks(); hasMore() && chunks.hasNext(); ) {
            lookAlong(chunks.next());
        }
    }

    private void lookAlong(@Nullable Slice first) {
        for (Slice slice = first; slice != null && hasMore(); slice = slice.next) {
            // Read first, since a slice gets its list before it is parked.
            boolean parked = slice.parked;
            if (parked && !slice.canStart()) {
                continue;
            }
            if (parked) {
                slice.parked = false;
                run.start(slice);
            }
            boolean done = slice.done;
            bytes -= done ? Math.max(MIN_BYTES, slice.memory) : Slice.FULL_BYTES;
            threads -= done ? 0 : 1;
        }
    }

    private boolean hasMore() {
        return bytes > 0 && threads > 0;
    }
}
