package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.read.Fault;
import dev.tempter.internal.read.Position;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.write.LineBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Consecutive cases of a chunk that one worker answers. A chunk starts as one, which is divided as the need arises. */
final class Slice {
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

    /** The walks that come before its own lines, if its only case has many. */
    volatile @Nullable LongList list;

    @Nullable
    LineBuffer lines;

    byte[] bytes = {};
    int length;

    /** The length before compression. */
    int textLength;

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
        chunk.openSlices.incrementAndGet();
    }

    private Slice(Slice last) {
        chunk = last.chunk;
        from = last.from;
        to = last.from;
        first = false;
        midCase = true;
        next = last;
    }

    /** A slice of no case, for some of the walks in this one's {@link #list}. */
    Slice newPart() {
        return new Slice(this);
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

    long memory() {
        return (long) OVERHEAD_BYTES + bytes.length + undecided.length();
    }

    /** Whether a finished slice has nothing to report but its lines. */
    boolean isRoutine() {
        return unknown == 0 && !cancelled && chunk.faults.isEmpty() && !chunk.mayBeCutShort;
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
        if (last && chunk.mayBeCutShort) {
            notices.add(new Delivery.Notice(0, Position.MAY_BE_CUT_SHORT));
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
