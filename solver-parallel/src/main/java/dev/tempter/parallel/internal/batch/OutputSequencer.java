package dev.tempter.parallel.internal.batch;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes finished slices in input order, and gives each its offset in the output. Part of the serial section. */
final class OutputSequencer {
    private final Queue<Slice> firstSlices = new ArrayDeque<>();
    private final Consumer<Slice> placed;
    private long offset;

    /** The slice whose turn it is, unless its chunk has not been numbered. Any thread may look. */
    private volatile @Nullable Slice awaited;

    private boolean closed;

    OutputSequencer(Consumer<Slice> placed) {
        this.placed = placed;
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
            slice.offset = offset;
            offset += slice.length;
            closed = slice.cancelled;
            placed.accept(slice);
            slice = closed ? null : slice.next != null ? slice.next : firstSlices.poll();
        }
        awaited = slice;
    }
}
