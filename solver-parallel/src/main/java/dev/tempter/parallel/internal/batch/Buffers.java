package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.read.Cuts;
import dev.tempter.internal.write.LineBuffer;
import java.util.Queue;
import org.jctools.queues.atomic.MpmcAtomicArrayQueue;

/** A pipeline's recycled buffers, and how much of the heap they may take. A steady run allocates none. */
final class Buffers {
    private static final long HEAP = Runtime.getRuntime().maxMemory();

    /** The most that a chunk's text, cases and lines take up, in multiples of its text. */
    private static final int MEMORY_PER_TEXT_BYTE = 16;

    /** How far a chunk looks for its cuts. All chunks may look at once, so a probe and the text must fit each one's share. */
    static final int MAX_PROBE_BYTES = Math.min(Cuts.MAX_SEARCH_BYTES, MEMORY_PER_TEXT_BYTE / 2 * Job.CHUNK_BYTES);

    /** How many bytes of finished lines may wait for a slow case, or an input, that comes before them. */
    static final long MAX_WAITING_BYTES = Math.min(1 << 30, HEAP / 8);

    /** The step in which a queue of chunks or slices grows. */
    static final int QUEUE_SEGMENT = 64;

    private static final int MIN_CHUNKS = 2;

    private final Queue<Workspace> workspaces;
    private final Queue<LineBuffer> lineBuffers;
    private final int maxChunks;

    Buffers(int chunkBytes, int threads) {
        maxChunks = (int) Math.max(MIN_CHUNKS, Math.min(1 << 14, HEAP / 4 / MEMORY_PER_TEXT_BYTE / chunkBytes));
        workspaces = new MpmcAtomicArrayQueue<>(chunksFor(threads) + 1);
        lineBuffers = new MpmcAtomicArrayQueue<>(2 * chunksFor(threads));
    }

    /** Two for each thread, so that none waits for another's parse, and two on their way in. */
    int chunksFor(int threads) {
        return Math.min(maxChunks, 2 * threads + 2);
    }

    /** The most text that whole zstd frames may bring into one chunk. Their lines go out bit by bit, so text and cases take only twice that. */
    long maxFrameBytes(int threads) {
        return Math.min(32 << 20, HEAP / 3 / 2 / chunksFor(threads));
    }

    Workspace workspace() {
        Workspace recycled = workspaces.poll();
        return recycled != null ? recycled : new Workspace();
    }

    void recycle(Workspace workspace) {
        if (!workspace.outsize) {
            workspaces.offer(workspace);
        }
    }

    LineBuffer lines() {
        LineBuffer recycled = lineBuffers.poll();
        return recycled != null ? recycled : new LineBuffer();
    }

    void recycle(LineBuffer lines) {
        lines.clear();
        lineBuffers.offer(lines);
    }
}
