package dev.tempter.parallel.internal.batch;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.walks.Listing;
import dev.tempter.internal.walks.Part;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Takes finished slices in input order, and gives each its offset in the output. Part of the serial section. */
final class OutputSequencer {
    private final Queue<Slice> firstSlices = new ArrayDeque<>();
    private final OutputStage outputStage;
    private final Compression compression;
    private long offset;

    /** The slice whose turn it is, unless its chunk has not been numbered. Any thread may look. */
    private volatile @Nullable Slice awaited;

    private boolean closed;

    OutputSequencer(OutputStage outputStage, Compression compression) {
        this.compression = compression;
        this.outputStage = outputStage;
    }

    void expect(Slice firstOfChunk) {
        firstSlices.add(firstOfChunk);
    }

    @Nullable
    Slice awaited() {
        return awaited;
    }

    void advance() {
        Slice slice = awaited != null || closed ? awaited : firstSlices.poll();
        while (slice != null && (slice.done || slice.isNeedless())) {
            closed = slice.cancelled;
            if (slice.part != null) {
                take(slice, slice.part);
            }
            if (slice.done) {
                place(slice);
            }
            slice = closed ? null : slice.next != null ? slice.next : firstSlices.poll();
        }
        awaited = slice;
    }

    /** Only in its turn is it known how many of a part's walks the list's limits allow. */
    private void take(Slice slice, Part part) {
        Listing list = requireNonNull(slice.list);
        Listing.Taken taken = list.take(part);
        slice.shorten(taken.bytes(), compression);
        slice.continueWith(list, taken.resumed());
        requireNonNull(slice.next).longCaseSince = taken.bytes() > 0 ? System.nanoTime() : slice.longCaseSince;
    }

    /** The first slices of the chunks after the awaited one's. */
    Iterable<Slice> laterChunks() {
        return firstSlices;
    }

    private void place(Slice slice) {
        slice.offset = offset;
        offset += slice.length;
        outputStage.place(slice);
    }
}
