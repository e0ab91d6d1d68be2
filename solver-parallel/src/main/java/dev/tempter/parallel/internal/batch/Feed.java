package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.parallel.internal.io.Text;
import java.io.IOException;

/** Deals an input out in chunks. One thread at a time calls it. */
interface Feed {
    /** Gives the chunk its text or a loader for it; returns whether there is more. */
    boolean next(Chunk chunk) throws IOException;

    /** Whether {@link #next} reads, and so needs a thread of its own. */
    boolean blocks();

    /** The offset in the text of the first chunk, which is at or before the place that was asked for. */
    long firstOffset();

    static Feed of(Text text, CaseSyntax syntax, long offset, int chunkBytes, long maxFrameBytes) {
        if (text instanceof Text.Random file) {
            return new FileFeed(file, syntax, offset, chunkBytes);
        }
        return text instanceof Text.Framed frames
                ? new FrameFeed(frames, chunkBytes, maxFrameBytes)
                : new StreamFeed((Text.Sequential) text, chunkBytes);
    }
}
