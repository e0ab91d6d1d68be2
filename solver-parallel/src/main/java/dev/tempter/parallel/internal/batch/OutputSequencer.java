package dev.tempter.parallel.internal.batch;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Takes finished slices in input order, and gives each its offset in the output. Part of the serial section. */
final class OutputSequencer {
    private final Queue<Slice> firstSlices = new ArrayDeque<>();
    private final OutputStage outputStage;
    private long offset;

    /** The slice whose turn it is, unless its chunk has not been numbered. Any thread may look. */
    private volatile @Nullable Slice awaited;

    private boolean closed;

    OutputSequencer(OutputStage outputStage) {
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
        while (slice != null && slice.done) {
            closed = slice.cancelled;
            place(slice);
            slice = closed ? null : slice.next != null ? slice.next : firstSlices.poll();
        }
        awaited = slice;
        LongList list = slice == null ? null : slice.list;
        if (list != null) {
            for (Slice part = list.poll(); part != null; part = list.poll()) {
                outputStage.hold(part);
                place(part);
            }
        }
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
