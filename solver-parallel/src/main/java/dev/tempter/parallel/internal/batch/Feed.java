package dev.tempter.parallel.internal.batch;

import dev.tempter.parallel.internal.input.Text;
import java.io.IOException;

/** Cuts an input into chunks, where it guesses that cases begin. Used by the reader thread alone. */
interface Feed {
    /** How far a chunk is extended in search of a cut: past the largest case in any usual layout. */
    int MAX_EXTENSION = 4 << 20;

    /** Sets the chunk's text, or where to read it, and its ending. */
    void next(Chunk chunk) throws IOException;

    static Feed of(Text text, long offset, int chunkBytes) throws IOException {
        return text instanceof Text.Random random
                ? new RandomFeed(random, offset, chunkBytes)
                : new SequentialFeed((Text.Sequential) text, offset, chunkBytes);
    }
}
