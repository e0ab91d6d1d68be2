package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.decode.Zstandard;
import dev.tempter.internal.read.Ending;
import dev.tempter.parallel.internal.io.Text;
import dev.tempter.parallel.internal.io.ZstdFrames;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Deals out the frames of a zstd file for the workers to decode, and reads only their headers. From the first frame
 * that is too large for a chunk, or is no sound frame at all, it decodes the rest as a stream.
 */
final class FrameFeed implements Feed {
    private final Text.Framed file;
    private final int chunkBytes;
    private final long maxTextBytes;
    private long offset;
    private @Nullable StreamFeed rest;

    FrameFeed(Text.Framed file, int chunkBytes, long maxTextBytes) {
        this.file = file;
        this.chunkBytes = chunkBytes;
        this.maxTextBytes = maxTextBytes;
    }

    @Override
    public boolean next(Chunk chunk) throws IOException {
        ZstdFrames frames = rest == null ? ZstdFrames.at(file.compressed(), offset, chunkBytes, maxTextBytes) : null;
        if (frames == null) {
            rest = rest != null ? rest : new StreamFeed(file.streamFrom(offset), chunkBytes);
            return rest.next(chunk);
        }
        chunk.beginsAnywhere = offset > 0;
        offset = frames.end();
        chunk.sourceBytes = offset;
        chunk.moreIsAtHand = offset < file.compressed().size();
        chunk.ending = chunk.moreIsAtHand ? Ending.UNKNOWN : Ending.END_OF_INPUT;
        chunk.loader = own -> decode(frames, own);
        return chunk.moreIsAtHand;
    }

    @Override
    public boolean blocks() {
        return true;
    }

    @Override
    public long firstOffset() {
        return 0;
    }

    private void decode(ZstdFrames frames, Chunk chunk) throws IOException {
        byte[] text = chunk.workspace().reserve(frames.maxTextBytes());
        byte[] compressed = file.compressed().bytesAt(frames.start(), (int) (frames.end() - frames.start()));
        try {
            chunk.length = Zstandard.decodeFrames(compressed, text);
        } catch (IOException damage) {
            // The stream gives the text before the damage, and then names it.
            try (InputStream slowly = Compression.ZSTD.decompress(new ByteArrayInputStream(compressed))) {
                for (int read = 0; read >= 0; read = slowly.read(text, chunk.length, text.length - chunk.length)) {
                    chunk.length += read;
                }
            }
            throw damage;
        }
    }
}
