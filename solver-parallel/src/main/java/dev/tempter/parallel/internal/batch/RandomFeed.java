package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.text.Cuts;
import dev.tempter.internal.text.Ending;
import dev.tempter.parallel.internal.input.Text;
import java.io.IOException;

/** Reads only a little at each cut, and leaves the chunks between for the workers to read. */
final class RandomFeed implements Feed {
    private static final int FIRST_PROBE_BYTES = 512;
    private static final int MAX_PROBE_BYTES = 64 * 1024;

    private final Text.Random text;
    private final int chunkBytes;
    private final byte[] probe = new byte[MAX_PROBE_BYTES];
    private long offset;

    RandomFeed(Text.Random text, long offset, int chunkBytes) {
        this.text = text;
        this.offset = offset;
        this.chunkBytes = chunkBytes;
    }

    @Override
    public void next(Chunk chunk) throws IOException {
        long end = offset + chunkBytes;
        chunk.ending = Ending.UNKNOWN;
        for (int span = FIRST_PROBE_BYTES; end < text.size() && end - offset < chunkBytes + MAX_EXTENSION; ) {
            int length = (int) Math.min(span, text.size() - end);
            text.read(end, probe, length);
            int cut = Cuts.first(probe, 0, length);
            if (cut != Cuts.NONE) {
                end += cut;
                chunk.ending = Ending.NUMBER;
                break;
            }
            end += span - Cuts.MAX_HEADER_BYTES;
            span = Math.min(2 * span, MAX_PROBE_BYTES);
        }
        if (end >= text.size()) {
            end = text.size();
            chunk.ending = Ending.END_OF_INPUT;
        }
        chunk.source = text;
        chunk.offset = offset;
        chunk.length = (int) (end - offset);
        chunk.sourceBytes = end;
        offset = end;
    }
}
