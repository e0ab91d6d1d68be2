package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Note;
import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Ending;
import dev.tempter.internal.read.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Takes parsed chunks in input order, checks that each began where the one before ended, and numbers their cases and
 * lines. Only then may they be solved, since a wrong guess at a cut can make up a case. Part of the serial section.
 */
final class ChunkSequencer {
    private static final int LARGE_CASE_BYTES = 64 * 1024;

    private final CaseSyntax.Parser reader;
    private final InputRun run;
    private final long lastCase;
    private final Set<String> remarks = new HashSet<>();
    private Position position;
    private long bytesToSkip;

    /** Whether the input has had its last chunk. */
    boolean closed;

    /** The text of a case that the chunks so far have not completed, and its length when it was last parsed. */
    private final List<byte[]> unfinished = new ArrayList<>();

    private int unfinishedBytes;

    private int lengthTried;

    /** The chunks begin so many bytes before the run's resume point. */
    ChunkSequencer(InputRun run, CaseSyntax.Parser reader, long bytesToSkip) {
        this.run = run;
        this.reader = reader;
        this.bytesToSkip = bytesToSkip;
        lastCase = run.input.lastCase();
        position = run.from.position();
    }

    void enter(Chunk chunk) {
        boolean hasNoCut = chunk.beginsAnywhere && chunk.from == chunk.length;
        if (bytesToSkip > 0) {
            chunk.from = (int) Math.min(bytesToSkip, chunk.length);
            bytesToSkip -= chunk.from;
            parseAgain(chunk);
        } else if (isInsideLargeCase(chunk)) {
            keep(chunk, 0);
            run.release(chunk);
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
            if (unfinishedBytes > 0 || chunk.assumedPhase != position.phase()) {
                parseAgain(chunk);
            }
        }
        admit(chunk);
    }

    /** A case of many chunks is tried only each time that it has doubled, which keeps the parsing linear. */
    private boolean isInsideLargeCase(Chunk chunk) {
        return lengthTried > LARGE_CASE_BYTES
                && unfinishedBytes + chunk.length <= Math.min(2 * lengthTried, CaseSyntax.MAX_CASE_BYTES)
                && chunk.moreIsAtHand
                && chunk.ending != Ending.END_OF_INPUT
                && chunk.failure == null;
    }

    /** The end of the chunk before and the text before this one's first cut, usually one case, go as a chunk of their own. */
    private void enterSeam(Chunk chunk) {
        Chunk seam = new Chunk(Chunk.SEAM, new Workspace());
        seam.replaceHead(List.of(chunk.text(0, chunk.from)), chunk.from);
        seam.ending = Ending.CUT;
        seam.sourceBytes = chunk.sourceBytes;
        parseAgain(seam);
        admit(seam);
    }

    private void parseAgain(Chunk chunk) {
        chunk.replaceHead(unfinished, unfinishedBytes);
        unfinished.clear();
        unfinishedBytes = 0;
        chunk.parse(reader, position.phase());
    }

    private void keep(Chunk chunk, int from) {
        unfinished.add(chunk.text(from, chunk.length));
        unfinishedBytes += chunk.length - from;
    }

    private void admit(Chunk chunk) {
        CaseList cases = chunk.workspace().cases;
        closed = chunk.extent.finished() || chunk.failure != null;
        int unread = chunk.from + chunk.extent.bytes();
        if (!closed && unread < chunk.length) {
            keep(chunk, unread);
        }
        lengthTried = unfinishedBytes;
        for (Note note : cases.notes()) {
            long number = position.cases() + note.cases() + 1;
            if (note.kind() == Note.Kind.REMARK && remarks.add(note.cause())) {
                chunk.notices.add(new Delivery.Notice(number, note.cause()));
            }
        }
        if (position.mayBeCutShortAfter(cases)) {
            chunk.notices.add(new Delivery.Notice(0, Position.MAY_BE_CUT_SHORT));
        }
        chunk.faults = new ArrayList<>();
        chunk.start = position;
        position = position.after(chunk.extent, cases, chunk.faults);
        chunk.end = position;
        if (chunk.extent.finished()) {
            chunk.failure = null;
        }
        if (closed) {
            chunk.last = cases.endsAtFault() ? Pipeline.Cause.FAULT : Pipeline.Cause.COMPLETE;
        }
        if (position.cases() >= lastCase) {
            closed = true;
            chunk.failure = null;
            chunk.notices.removeIf(notice -> notice.caseNumber() == 0 || notice.caseNumber() > lastCase);
            chunk.faults.removeIf(fault -> fault.caseNumber() == 0 || fault.caseNumber() > lastCase);
            chunk.last = Pipeline.Cause.COMPLETE;
        }
        run.accept(chunk);
    }
}
