package dev.tempter.internal.walks;

import dev.tempter.Reason;
import dev.tempter.internal.work.Limits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The accounts of one case's list: the limits on the whole, and the pieces that are put off. It has one owner at a time, who
 * keeps the other pieces in order, has {@link Lister}s on any threads work on them, and takes what they make in that order.
 */
@SuppressWarnings("NonAtomicVolatileUpdate") // Only the owner writes.
public final class Listing {
    /** Bounds the memory of the pieces that are put off, each of which may keep a walk. */
    private static final int MAX_PUT_OFF_STEPS = 1 << 24;

    private static final int MIN_PUT_OFF = 16;
    private static final int STEPS_PER_PIECE = 1024;

    /** The line of a walk, but for its moves. */
    @SuppressWarnings("ArrayRecordComponent") // Only copies are written to.
    public record Frame(byte[] line, int firstMove, int steps) {}

    /**
     * What taking a part settled.
     *
     * @param bytes how much of its lines belongs to the list
     * @param resumed pieces that were put off, and now come next, before the part's rest
     */
    public record Taken(int bytes, List<Piece> resumed) {}

    private final Piece whole;
    private final Frame frame;
    private final Limits limits;
    private final Runnable release;
    private final List<Piece> putOff = new ArrayList<>();
    /** The pieces that the owner keeps. */
    private long kept = 1;

    private @Nullable Reason stop;
    private boolean cut;
    private long listed;
    private long lastEndedNanos;

    // Listers read these.
    private volatile long allowed;
    private volatile long nodes;
    private volatile long spentNanos;
    private volatile boolean over;

    Listing(Piece whole, Frame frame, long limit, Limits limits, Runnable release) {
        this.whole = whole;
        this.frame = frame;
        this.limits = limits;
        this.release = release;
        allowed = limit;
    }

    /** The first piece. */
    public Piece whole() {
        return whole;
    }

    /** Takes the part that comes next. Once the list is over, nothing of a part belongs to it. */
    public Taken take(Part part) {
        if (over) {
            return new Taken(0, List.of());
        }
        int walks = (int) Math.min(part.walks(), allowed);
        allowed -= walks;
        listed += walks;
        cut = walks < part.walks();
        charge(part.nodes(), part.begunNanos(), part.endedNanos());
        kept += part.rest().size() - 1;
        List<Piece> resumed = resume(part.putOff());
        kept += resumed.size();
        stop = cut ? null : part.stop();
        if (!cut && stop == null && kept > 0) {
            stop = limitMet(0, 0);
        }
        if (cut || stop != null || kept == 0) {
            end();
        }
        return new Taken(walks * frame.line().length, resumed);
    }

    /** Puts off a hard piece, if there is room; those that were put off have their turn when no other is left. */
    private List<Piece> resume(@Nullable Piece hard) {
        if (hard != null) {
            if (putOff.size() >= Math.max(MIN_PUT_OFF, MAX_PUT_OFF_STEPS / (STEPS_PER_PIECE + frame.steps()))) {
                return List.of(hard);
            }
            putOff.add(hard);
        }
        if (kept > 0) {
            return List.of();
        }
        List<Piece> all = List.copyOf(putOff);
        putOff.clear();
        return all;
    }

    /** Time counts once however many threads were at work, and not at all while the list waits for its turn or reader. */
    void charge(long spentNodes, long begunNanos, long endedNanos) {
        long from = spentNanos != 0 && lastEndedNanos - begunNanos > 0 ? lastEndedNanos : begunNanos;
        nodes += spentNodes;
        if (endedNanos - from > 0) {
            spentNanos += endedNanos - from;
            lastEndedNanos = endedNanos;
        }
    }

    /** Ends the list where it stands. Parts that are running give up. */
    public void end() {
        over = true;
        release.run();
    }

    public boolean isOver() {
        return over;
    }

    /** How many walks have been taken. */
    public long listed() {
        return listed;
    }

    /** Whether the list ended at its limit, with more walks to come. */
    public boolean isCut() {
        return cut;
    }

    /** Why the list ended before it was known to be whole, if it did. */
    public @Nullable Reason stop() {
        return stop;
    }

    Frame frame() {
        return frame;
    }

    /** One walk more than the limit allows tells whether the limit cuts the list short. */
    int wanted(int bytes) {
        return (int) Math.min(Math.max(0, bytes / frame.line().length - 1), allowed) + 1;
    }

    long nodesLeft() {
        return limits.maxNodes() - nodes;
    }

    /** From any thread: why a part that has spent so much must give up, if it must. */
    @Nullable
    Reason limitMet(long ownNodes, long ownNanos) {
        if (over) {
            return Reason.CANCELLED;
        }
        if (ownNodes > nodesLeft()) {
            return Reason.NODES;
        }
        return ownNanos > limits.timeoutNanos() - spentNanos ? Reason.TIMEOUT : null;
    }
}
