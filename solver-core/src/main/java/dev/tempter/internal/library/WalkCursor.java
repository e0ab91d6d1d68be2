package dev.tempter.internal.library;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tempter.Reason;
import dev.tempter.UndecidedException;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.walks.Lister;
import dev.tempter.internal.walks.Listing;
import dev.tempter.internal.walks.Part;
import dev.tempter.internal.walks.Piece;
import dev.tempter.internal.work.Selection;
import dev.tempter.internal.work.Unsplit;
import dev.tempter.internal.write.LineBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A case's list, worked out by whichever thread asks for the next walk. It keeps nothing of that thread in between. */
final class WalkCursor extends Unsplit<String> {
    /** Parts begin with one walk and double up to this, so that a caller who wants few walks pays for few. */
    private static final int MAX_PART_BYTES = 64 * 1024;

    private final Supplier<Lister> listers;
    private final Maze maze;
    private final int steps;
    private final Selection selection;
    private final LineBuffer lines = new LineBuffer();
    private final List<Piece> pieces = new ArrayList<>();
    private @Nullable Listing listing;
    private boolean over;
    private @Nullable Reason stop;
    private int partBytes;
    private int next;
    private int end;

    /** {@code listers} gives the calling thread's. */
    WalkCursor(Supplier<Lister> listers, Maze maze, int steps, Selection selection) {
        this.listers = listers;
        this.maze = maze;
        this.steps = steps;
        this.selection = selection;
    }

    /** Gives the moves of the next walk. A list that is not whole ends by throwing. */
    @Override
    public boolean tryAdvance(Consumer<? super String> action) {
        while (next == end && !over) {
            if (listing == null) {
                open(listers.get());
            } else {
                listPart(listing);
            }
        }
        if (next == end) {
            if (stop != null) {
                throw new UndecidedException(stop);
            }
            return false;
        }
        next += steps;
        action.accept(new String(lines.array(), next - steps, steps, US_ASCII));
        return true;
    }

    /** Cancels the rest of the list, and gives back the memory of samples. */
    void close() {
        if (!over && listing != null) {
            listing.end();
        }
        stop = over ? stop : Reason.CANCELLED;
        over = true;
    }

    private void open(Lister lister) {
        listing = lister.open(maze, steps, selection, 1, () -> new Listing.Frame(new byte[steps], 0, steps));
        if (listing == null) {
            over = true;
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
        over = rest.isOver();
        stop = rest.stop();
    }
}
