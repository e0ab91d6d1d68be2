package dev.tempter.internal.walks;

import static java.util.Objects.requireNonNull;

import dev.tempter.Reason;
import dev.tempter.internal.work.Limits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is left of one case's list: its pieces in order, and the limits on the whole. It has one owner at a time, who has
 * {@link Lister}s on any threads work on its parts, and takes their lines from the head.
 *
 * @param <T> what holds the lines of a part
 */
@SuppressWarnings("NonAtomicVolatileUpdate") // Only the owner writes.
public final class Listing<T> {
    /** Bounds the memory of the pieces that are put off, each of which may keep a walk. */
    private static final int MAX_PUT_OFF_STEPS = 1 << 24;

    private static final int MIN_PUT_OFF = 16;
    private static final int STEPS_PER_PIECE = 1024;

    /** The line of a walk, but for its moves. */
    @SuppressWarnings("ArrayRecordComponent") // Only copies are handed out.
    public record Frame(byte[] line, int firstMove, int steps) {
        byte[] blankLine() {
            return line.clone();
        }
    }

    /** A piece in its place, and what came of it. Its lister fills it in, and {@link #finish} publishes that. */
    public static final class Part<T> {
        final Piece piece;
        List<Piece> rest = List.of();

        @Nullable
        Piece putOff;

        @Nullable
        Reason stop;

        int walks;
        long nodes;
        long begunNanos;
        long endedNanos;
        private volatile @Nullable T lines;

        // The owner's.
        private @Nullable Part<T> next;
        private boolean started;

        private Part(Piece piece, @Nullable Part<T> next) {
            this.piece = piece;
            this.next = next;
        }

        /** Returns whether it was still waiting for a thread. */
        public boolean start() {
            boolean fresh = !started;
            started = true;
            return fresh;
        }

        public void finish(T made) {
            lines = made;
        }

        /** Null until it is finished. */
        public @Nullable T lines() {
            return lines;
        }

        /** The part after this one, as far as is known yet. */
        public @Nullable Part<T> next() {
            if (lines != null) {
                unfold();
            }
            return next;
        }

        private void unfold() {
            next = chain(rest, next);
            rest = List.of();
        }
    }

    private final Frame frame;
    private final Limits limits;
    private final Runnable release;
    private final List<Piece> putOff = new ArrayList<>();
    private @Nullable Part<T> head;
    private @Nullable Reason stop;
    private boolean cut;
    private long lastEndedNanos;

    // Listers read these.
    private volatile long allowed;
    private volatile long nodes;
    private volatile long spentNanos;
    private volatile boolean over;

    Listing(Piece whole, Frame frame, long limit, Limits limits, Runnable release) {
        this.frame = frame;
        this.limits = limits;
        this.release = release;
        allowed = limit;
        head = new Part<>(whole, null);
    }

    private static <T> @Nullable Part<T> chain(List<Piece> pieces, @Nullable Part<T> after) {
        Part<T> first = after;
        for (int index = pieces.size() - 1; index >= 0; index--) {
            first = new Part<>(pieces.get(index), first);
        }
        return first;
    }

    /** The part whose lines come next; null once the list has ended. */
    public @Nullable Part<T> head() {
        return head;
    }

    /** Removes the head, which must be finished; returns how many bytes of its lines belong to the list. */
    public int take() {
        Part<T> taken = requireNonNull(head);
        head = taken.next();
        int kept = (int) Math.min(taken.walks, allowed);
        allowed -= kept;
        cut = kept < taken.walks;
        charge(taken.nodes, taken.begunNanos, taken.endedNanos);
        if (taken.putOff != null) {
            putOff(taken.putOff);
        }
        if (head == null) {
            head = chain(putOff, null);
            putOff.clear();
        }
        stop = cut ? null : taken.stop;
        if (!cut && stop == null && head != null) {
            stop = limitMet(0, 0);
        }
        if (cut || stop != null || head == null) {
            end();
        }
        return kept * frame.line().length;
    }

    private void putOff(Piece hard) {
        if (putOff.size() < Math.max(MIN_PUT_OFF, MAX_PUT_OFF_STEPS / (STEPS_PER_PIECE + frame.steps()))) {
            putOff.add(hard);
        } else {
            head = new Part<>(hard, head);
        }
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
        head = null;
        over = true;
        release.run();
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
