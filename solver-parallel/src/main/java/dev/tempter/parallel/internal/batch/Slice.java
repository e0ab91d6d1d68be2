package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.format.LineBuffer;
import dev.tempter.internal.text.Fault;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Consecutive cases of a chunk that one worker answers. A chunk starts as one, which is divided as the need arises. */
final class Slice {
    final Chunk chunk;
    final int from;
    final LineBuffer output;
    final StringBuilder undecided = new StringBuilder();
    final List<String> notices = new ArrayList<>();

    // These belong to the slice's worker until it sets done.
    int to;
    int unknown;
    boolean cancelled;
    byte @Nullable [] compressed;

    @Nullable
    Slice next;

    volatile boolean done;

    /** When the slice's only case turned out to be a long one, by {@link System#nanoTime}; or 0. */
    volatile long longCaseSince;

    Slice(Chunk chunk, int from, int to, LineBuffer output) {
        this.chunk = chunk;
        this.from = from;
        this.to = to;
        this.output = output;
    }

    /** Gives up the cases from {@code index} on, as a new slice that follows this one. */
    Slice divideAt(int index) {
        Slice rest = new Slice(chunk, index, to, new LineBuffer());
        rest.next = next;
        next = rest;
        to = index;
        return rest;
    }

    /** Written out, since a comparator from the JDK's factories would be generated at each start-up. */
    static int inInputOrder(Slice one, Slice other) {
        return Long.compare(one.caseNumber(one.from), other.caseNumber(other.from));
    }

    long caseNumber(int index) {
        return chunk.start.cases() + index + 1;
    }

    /** What a finished slice has to say. Faults that lie in no answered case go with the last of a chunk. */
    Delivery toDelivery(long answeredBefore) {
        boolean last = next == null && !cancelled;
        List<Fault> faults = new ArrayList<>();
        for (Fault fault : chunk.faults) {
            boolean inChunk = fault.caseNumber() != 0 && fault.caseNumber() <= chunk.end.cases();
            if (inChunk ? fault.caseNumber() >= caseNumber(from) && fault.caseNumber() < caseNumber(to) : last) {
                faults.add(fault);
            }
        }
        ResumePoint resumePoint =
                new ResumePoint(last ? chunk.end : chunk.start, Math.max(answeredBefore, chunk.start.cases() + to));
        long unread = last ? 0 : chunk.length - (long) chunk.length * to / Math.max(1, chunk.cases.size());
        boolean plain = chunk.source != null;
        return new Delivery(
                compressed == null ? output.array() : compressed,
                compressed == null ? output.length() : compressed.length,
                unknown,
                undecided.toString(),
                faults,
                notices,
                resumePoint,
                chunk.sourceBytes - (plain ? unread : 0));
    }
}
