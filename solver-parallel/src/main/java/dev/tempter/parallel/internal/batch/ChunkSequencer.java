package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.text.CaseList;
import dev.tempter.internal.text.CaseSyntax;
import dev.tempter.internal.text.Ending;
import dev.tempter.internal.text.Position;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Queue;

/**
 * Takes parsed chunks in input order, checks that each began where the one before ended, and numbers their cases and
 * lines. Only then may they be solved, since a wrong guess at a cut can make up a case. Part of the serial section.
 */
final class ChunkSequencer {
    /** Takes each chunk once it is known to be right. */
    interface Listener {
        void numbered(Chunk chunk);

        /** The chunk's text was of no use, or has been copied. */
        void dropped(Chunk chunk);
    }

    private static final byte[] NOTHING = {};
    private static final int LARGE_CASE_BYTES = 64 * 1024;

    private final CaseSyntax.Parser reader;
    private final Listener listener;
    private final Queue<Chunk> expected = new ArrayDeque<>();
    private Position position;
    private long bytesToSkip;
    private boolean closed;

    /** The text of a case that the chunks so far have not completed, and its length when it was last parsed. */
    private byte[] unfinished = NOTHING;

    private int lengthTried;

    /** The chunks begin so many bytes before the position. */
    ChunkSequencer(CaseSyntax.Parser reader, Position position, long bytesToSkip, Listener listener) {
        this.reader = reader;
        this.position = position;
        this.bytesToSkip = bytesToSkip;
        this.listener = listener;
    }

    void expect(Chunk chunk) {
        expected.add(chunk);
    }

    /** Whether the input has had its last chunk. */
    boolean isClosed() {
        return closed;
    }

    void advance() {
        for (Chunk chunk = expected.peek(); !closed && chunk != null && chunk.parsed; chunk = expected.peek()) {
            enter(expected.remove());
        }
    }

    private void enter(Chunk chunk) {
        boolean hasNoCut = chunk.beginsAnywhere && chunk.from == chunk.length;
        if (bytesToSkip > 0) {
            chunk.from = (int) Math.min(bytesToSkip, chunk.length);
            bytesToSkip -= chunk.from;
            parseAgain(chunk);
        } else if (isInsideLargeCase(chunk)) {
            chunk.from = 0;
            chunk.replaceHead(unfinished);
            unfinished = chunk.text(0, chunk.length);
            listener.dropped(chunk);
            return;
        } else if (hasNoCut) {
            chunk.from = 0;
            parseAgain(chunk);
        } else {
            if (chunk.from > 0) {
                enterSeam(chunk);
            }
            if (closed) {
                return;
            }
            if (unfinished.length > 0 || chunk.assumedPhase != position.phase()) {
                parseAgain(chunk);
            }
        }
        admit(chunk);
    }

    /** A case of many chunks is tried only each time that it has doubled, which keeps the parsing linear. */
    private boolean isInsideLargeCase(Chunk chunk) {
        return lengthTried > LARGE_CASE_BYTES
                && unfinished.length + chunk.length < 2 * lengthTried
                && chunk.moreIsAtHand
                && chunk.ending == Ending.UNKNOWN
                && chunk.failure == null;
    }

    /** The end of the chunk before and the text before this one's first cut, usually one case, go as a chunk of their own. */
    private void enterSeam(Chunk chunk) {
        Chunk seam = new Chunk(Chunk.SEAM, new Workspace());
        seam.replaceHead(chunk.text(0, chunk.from));
        seam.ending = Ending.CUT;
        seam.sourceBytes = chunk.sourceBytes;
        parseAgain(seam);
        admit(seam);
    }

    private void parseAgain(Chunk chunk) {
        chunk.replaceHead(unfinished);
        chunk.parse(reader, position.phase());
    }

    private void admit(Chunk chunk) {
        CaseList cases = chunk.workspace().cases;
        closed = chunk.extent.finished() || chunk.failure != null;
        int unread = chunk.from + chunk.extent.bytes();
        unfinished = closed || unread == chunk.length ? NOTHING : chunk.text(unread, chunk.length);
        lengthTried = unfinished.length;
        chunk.faults = new ArrayList<>();
        chunk.start = position;
        position = position.after(chunk.extent, cases, chunk.faults);
        chunk.end = position;
        if (chunk.extent.finished()) {
            chunk.failure = null;
        }
        if (closed) {
            chunk.last = cases.endsAtFault() ? Pipeline.Reason.FAULT : Pipeline.Reason.COMPLETE;
        }
        listener.numbered(chunk);
    }
}
