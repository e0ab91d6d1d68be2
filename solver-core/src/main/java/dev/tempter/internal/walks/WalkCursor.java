package dev.tempter.internal.walks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.Reason;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.work.Selection;
import dev.tempter.internal.write.LineBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A case's list, worked out by whichever thread asks for the next walk. It keeps nothing of that thread in between. */
public final class WalkCursor implements AutoCloseable {
    /** Parts begin with one walk and double up to this, so that a caller who wants few walks pays for few. */
    private static final int MAX_PART_BYTES = 64 * 1024;

    private final Supplier<Lister> listers;
    private final Maze maze;
    private final int steps;
    private final Selection selection;
    private final LineBuffer lines = new LineBuffer();
    private final List<Piece> pieces = new ArrayList<>();
    private boolean opened;
    private @Nullable Listing listing;
    private @Nullable Reason stop;
    private int partBytes;
    private int next;
    private int end;

    /** {@code listers} gives the calling thread's. */
    public WalkCursor(Supplier<Lister> listers, Maze maze, int steps, Selection selection) {
        this.listers = listers;
        this.maze = maze;
        this.steps = steps;
        this.selection = selection;
    }

    /** The moves of the next walk; null at the end, where {@link #stop} tells whether the list is whole. */
    public @Nullable String next() {
        if (!opened) {
            open(listers.get());
        }
        while (next == end) {
            if (listing == null || listing.isOver()) {
                return null;
            }
            listPart(listing);
        }
        next += steps;
        return new String(lines.array(), next - steps, steps, US_ASCII);
    }

    public @Nullable Reason stop() {
        return stop;
    }

    /** Cancels the rest of the list, and gives back the memory of samples. */
    @Override
    public void close() {
        if (!opened) {
            opened = true;
            stop = Reason.CANCELLED;
        } else if (listing != null && !listing.isOver()) {
            listing.end();
            stop = Reason.CANCELLED;
        }
    }

    private void open(Lister lister) {
        opened = true;
        listing = lister.open(maze, steps, selection, 1, () -> new Listing.Frame(new byte[steps], 0, steps));
        if (listing == null) {
            stop = lister.meter().stop();
        } else {
            pieces.add(listing.whole());
        }
    }

    private void listPart(Listing rest) {
        lines.clear();
        partBytes = Math.min(MAX_PART_BYTES, partBytes + end);
        Part part = listers.get().list(rest, pieces.remove(0), lines, partBytes);
        Listing.Taken taken = rest.take(part);
        pieces.addAll(0, part.rest());
        pieces.addAll(0, taken.resumed());
        next = 0;
        end = taken.bytes();
        stop = rest.stop();
    }
}
