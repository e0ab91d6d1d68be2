package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.text.Cuts;
import dev.tempter.parallel.internal.input.Text;
import java.io.IOException;

/** Reads only a little at each cut, and leaves the chunks between for the workers to read. */
final class RandomFeed implements Feed {

    private final Text.Random text;
    private final int chunkBytes;

    private long offset;

    RandomFeed(Text.Random text, long offset, int chunkBytes) {
        this.text = text;
        this.offset = offset;
        this.chunkBytes = chunkBytes;
    }

    @Override
    public void next(Chunk chunk) throws IOException {
        Cuts.Cut cut = Cuts.after(offset + chunkBytes, text.size(), (at, length) -> {
            byte[] probe = new byte[length];
            text.read(at, probe, length);
            return probe;
        });
        long end = cut.offset();
        chunk.ending = cut.ending();
        chunk.source = text;
        chunk.offset = offset;
        chunk.length = (int) (end - offset);
        chunk.sourceBytes = end;
        offset = end;
    }
}
