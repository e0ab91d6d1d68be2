package dev.tempter.parallel.internal.batch;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.read.Fault;
import dev.tempter.internal.walks.Listing;
import dev.tempter.internal.walks.Part;
import dev.tempter.internal.walks.Piece;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.write.LineBuffer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A piece of work that makes lines, and its place in the output's order: consecutive cases of a chunk, or some of one case's
 * walks. A chunk starts as one slice. A worker that leaves some of its slice puts the rest behind it, as new slices.
 */
final class Slice {
    /** Lines of a slice of walks: enough for the hand-overs not to show, and few enough for a core's cache. */
    static final int FULL_BYTES = 256 * 1024;

    static final byte[] NO_BYTES = {};

    /** About what a slice and its chunk take up, apart from their buffers. */
    private static final int OVERHEAD_BYTES = 512;

    final Chunk chunk;
    final int from;

    /** Whether it is the chunk's first slice, which prepares for all. */
    final boolean first;

    // These belong to the slice's worker until it sets done.
    final StringBuilder undecided = new StringBuilder(0);
    final List<Delivery.Notice> notices = new ArrayList<>();
    int to;
    int unknown;
    boolean cancelled;

    /** Whether its lines begin, go on with or break off a list of walks, and do not end it. */
    boolean midCase;

    /** The {@link Lookahead} reads it while the slice is being divided. */
    volatile @Nullable Slice next;

    /** Whether it waits for the {@link Lookahead} to start it. */
    volatile boolean parked;

    /** The list that it makes some of; or without a {@link #piece}, the one that it ends with a word on what is missing. */
    volatile @Nullable Listing list;

    final @Nullable Piece piece;

    /** What came of that piece. */
    @Nullable
    Part part;

    @Nullable
    LineBuffer lines;

    byte[] bytes = NO_BYTES;
    int length;

    /** The length before compression. */
    private int textLength;

    /** What it holds once it is packed. */
    long memory;

    volatile boolean done;

    /** When the slice's only case turned out to be a long one, by {@link System#nanoTime}; or 0. */
    volatile long longCaseSince;

    /** The meter of that case, which tells how far it has come. */
    @Nullable
    Meter meter;

    /** Where the lines go in a file, and whether they are there. */
    long offset;

    volatile boolean written;

    Slice(Chunk chunk, int from, int to, boolean first) {
        this.chunk = chunk;
        this.from = from;
        this.to = to;
        this.first = first;
        piece = null;
        chunk.openSlices.incrementAndGet();
    }

    /** It needs nothing of the chunk's memory, and so does not keep the chunk open. */
    private Slice(Slice before, Listing list, Piece piece, @Nullable Slice next) {
        chunk = before.chunk;
        from = before.to;
        to = before.to;
        first = false;
        midCase = true;
        parked = true;
        this.next = next;
        this.list = list;
        this.piece = piece;
    }

    /** Parks pieces of the list that this slice breaks off, right behind it. Each is linked before anyone can start it. */
    void continueWith(Listing listing, List<Piece> pieces) {
        Slice rest = next;
        for (int index = pieces.size() - 1; index >= 0; index--) {
            rest = new Slice(this, listing, pieces.get(index), rest);
        }
        next = rest;
    }

    /** Whether it is a piece of a list that ended before anyone started on it. */
    boolean isNeedless() {
        return piece != null && parked && requireNonNull(list).isOver();
    }

    /** A list's pieces can start until it is over, and its end only then. */
    boolean canStart() {
        Listing listing = list;
        return listing == null || listing.isOver() == (piece == null);
    }

    /** Turns the lines into the bytes that are to be written, on the worker that made them. */
    void pack(Compression compression, Buffers buffers) {
        LineBuffer made = lines;
        if (made != null && made.length() > 0) {
            // A few lines must not hold on to a large buffer while they wait.
            boolean copied = compression != Compression.NONE || made.length() < made.array().length / 8;
            bytes = copied ? compression.compress(made.array(), made.length()) : made.array();
            length = copied ? bytes.length : made.length();
            textLength = made.length();
        }
        if (made != null && bytes != made.array()) {
            recycleLines(buffers);
        }
        memory = (long) OVERHEAD_BYTES + bytes.length + undecided.length();
    }

    /** Only in its turn is it known how many of its walks, if it has any, the list's limits allow. */
    void takeWalks(Compression compression) {
        if (part != null) {
            Listing listing = requireNonNull(list);
            Listing.Taken taken = listing.take(part);
            shorten(taken.bytes(), compression);
            continueWith(listing, taken.resumed());
            requireNonNull(next).longCaseSince = taken.bytes() > 0 ? System.nanoTime() : longCaseSince;
        }
    }

    /** Keeps so many bytes of its packed lines. Only the end of a list is ever shortened, so this may be slow. */
    private void shorten(int kept, Compression compression) {
        if (kept == 0) {
            length = 0;
        } else if (kept < textLength) {
            try (InputStream text = compression.decompress(new ByteArrayInputStream(bytes, 0, length))) {
                bytes = compression.compress(text.readNBytes(kept), kept);
                length = bytes.length;
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
        }
    }

    void recycleLines(Buffers buffers) {
        if (lines != null) {
            buffers.recycle(lines);
            lines = null;
        }
    }

    /** Gives up the cases from {@code index} on, as a new slice that follows this one. */
    Slice divideAt(int index) {
        Slice rest = new Slice(chunk, index, to, false);
        rest.next = next;
        next = rest;
        to = index;
        return rest;
    }

    long caseNumber(int index) {
        return chunk.start.cases() + index + 1;
    }

    /** Whether no slice is delivered after this finished one. */
    boolean endsRun() {
        return cancelled || (next == null && chunk.last != null);
    }

    /** Whether a finished slice has nothing to report but its lines. */
    boolean isRoutine() {
        return unknown == 0 && !cancelled && chunk.faults.isEmpty() && chunk.notices.isEmpty();
    }

    /**
     * What a finished slice has to say. Faults that lie in no answered case go with the last of a chunk.
     *
     * @param lengthBefore of routine slices just before it, which are in the file but were not delivered
     */
    Delivery toDelivery(long answeredBefore, long lengthBefore) {
        boolean last = next == null && !cancelled;
        List<Fault> faults = new ArrayList<>();
        for (Fault fault : chunk.faults) {
            boolean inChunk = fault.caseNumber() != 0 && fault.caseNumber() <= chunk.end.cases();
            if (inChunk ? fault.caseNumber() >= caseNumber(from) && fault.caseNumber() < caseNumber(to) : last) {
                faults.add(fault);
            }
        }
        if (last) {
            notices.addAll(chunk.notices);
        }
        ResumePoint reached =
                new ResumePoint(last ? chunk.end : chunk.start, Math.max(answeredBefore, chunk.start.cases() + to));
        // Within a chunk, progress can be told only where the source is the text itself.
        long cases = Math.max(1, chunk.end.cases() - chunk.start.cases());
        long unread =
                last || chunk.sourceBytes != chunk.end.offset() ? 0 : chunk.length - (long) chunk.length * to / cases;
        return new Delivery(
                bytes,
                lengthBefore + length,
                unknown,
                undecided.toString(),
                faults,
                notices,
                answeredBefore,
                reached,
                chunk.sourceBytes - unread,
                midCase);
    }
}
