package dev.tempter.parallel.internal.batch;

import java.util.Iterator;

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

    private Lookahead() {}

    /** Looks along the slices that are not yet placed: those from the awaited one on, and then those of later chunks. */
    static void startWork(InputRun run, OutputStage output) {
        int threads = run.pipeline.dispatcher.threads();
        long bytes = Math.min((long) BUFFERS_PER_THREAD * threads * Slice.FULL_BYTES, Buffers.MAX_WAITING_BYTES / 2);
        // A slow sink stops all work. Lines that wait far ahead stop all but the first, which lets them out in the end.
        bytes -= run.pipeline.isCancelled() ? 0 : output.unwrittenBytes.get();
        threads = output.isFull() ? 1 : threads;
        Iterator<Slice> laterChunks = output.laterChunks.iterator();
        for (Slice slice = output.awaited; slice != null && bytes > 0 && threads > 0; ) {
            // Read first, since a slice gets its list before it is parked.
            boolean parked = slice.parked;
            if (!parked || slice.canStart()) {
                if (parked) {
                    run.start(slice);
                }
                boolean done = slice.done;
                bytes -= done ? Math.max(MIN_BYTES, slice.memory) : Slice.FULL_BYTES;
                threads -= done ? 0 : 1;
            }
            Slice next = slice.next;
            slice = next == null && laterChunks.hasNext() ? laterChunks.next() : next;
        }
    }
}
