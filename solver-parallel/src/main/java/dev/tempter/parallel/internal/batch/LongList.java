package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.walks.Listing;
import dev.tempter.internal.write.LineBuffer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The rest of a case that has too many walks for one slice. Workers make its parts, as the {@link Lookahead} offers them,
 * and the serial section takes them in order. No thread ever waits for it.
 */
final class LongList {
    /** Lines of a part: enough for the hand-overs not to show, and few enough for a core's cache. */
    static final int PART_BYTES = 256 * 1024;

    private final Pipeline pipeline;
    private final Listing<Slice> listing;

    /** The slice of the case, which follows all the parts. */
    private final Slice last;

    private final AtomicLong heldBytes = new AtomicLong();

    LongList(Pipeline pipeline, Listing<Slice> listing, Slice last) {
        this.pipeline = pipeline;
        this.listing = listing;
        this.last = last;
    }

    Listing<Slice> listing() {
        return listing;
    }

    /** The memory of the parts that are made and not yet taken. */
    long heldBytes() {
        return heldBytes.get();
    }

    /** On any worker. */
    void make(Listing.Part<Slice> part) {
        Slice slice = last.newPart();
        LineBuffer lines = pipeline.buffers().lines();
        pipeline.worker().lister().list(listing, part, lines, PART_BYTES);
        slice.lines = lines;
        slice.pack(pipeline.job().compression(), pipeline.buffers());
        heldBytes.addAndGet(slice.memory());
        part.finish(slice);
    }

    /** From the serial section, in the case's turn: the next part, if it is made. */
    @Nullable
    Slice poll() {
        Listing.Part<Slice> head = listing.head();
        Slice slice = head == null ? null : head.lines();
        if (slice != null) {
            heldBytes.addAndGet(-slice.memory());
            int length = listing.take();
            if (length < slice.textLength) {
                shorten(slice, length);
            }
            last.longCaseSince = length > 0 ? System.nanoTime() : last.longCaseSince;
        }
        return slice;
    }

    /** Only a list's last part is ever shortened, so it does not matter that this is serial. */
    private void shorten(Slice slice, int length) {
        Compression compression = pipeline.job().compression();
        try (InputStream text = compression.decompress(new ByteArrayInputStream(slice.bytes, 0, slice.length))) {
            slice.bytes = compression.compress(text.readNBytes(length), length);
            slice.length = slice.bytes.length;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
