package dev.tempter.parallel.internal.batch;

import dev.tempter.Reason;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.walks.Listing;
import dev.tempter.internal.walks.Part;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.write.LineBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The task of {@code walks}: any number of lines for each case. A list that does not end at once goes on in slices of its own. */
final class ListingTask implements ChunkTask {
    static final ListingTask TASK = new ListingTask();

    /** What a case costs even if it takes no node, and what its lines cost. */
    private static final int NODES_PER_CASE = 8;

    private static final int BYTES_PER_NODE = 16;

    private ListingTask() {}

    @Override
    public void prepare(Worker worker) {
        worker.writer().sift(worker.cases(), worker.index(), worker.end());
    }

    @Override
    public long handle(Worker worker) {
        CaseList cases = worker.cases();
        int index = worker.index();
        Listing list = worker.slice().list;
        if (list != null) {
            worker.counters().addWalks(list.listed());
            end(worker, list.stop(), list.isCut());
            return 1;
        }
        if (cases.isSifted(index)) {
            worker.moveTo(index + 1);
            return 1;
        }
        if (cases.isSkipped(index)) {
            worker.writer().writeListEnd(cases, index, null, worker.caseNumber(), worker.format(), worker.output());
            worker.moveTo(index + 1);
            return 1;
        }
        Listing listing = worker.lister()
                .open(
                        cases.maze(index),
                        cases.steps(index),
                        worker.job().selection(),
                        worker.caseNumber(),
                        () -> frame(worker));
        long work = NODES_PER_CASE + worker.meter().nodes();
        if (listing == null) {
            end(worker, worker.meter().stop(), false);
            return work;
        }
        return work + listFirstPart(worker, listing);
    }

    /** The lines are made apart, since a long case may change where they must go. */
    private static long listFirstPart(Worker worker, Listing listing) {
        LineBuffer lines = worker.scratch();
        Part first = worker.lister().list(listing, listing.whole(), lines, Slice.FULL_BYTES);
        Listing.Taken taken = listing.take(first);
        if (listing.isOver() && listing.stop() != Reason.CANCELLED) {
            worker.output().put(lines.array(), taken.bytes());
            worker.counters().addWalks(listing.listed());
            end(worker, listing.stop(), listing.isCut());
        } else {
            worker.handOver(listing, first, taken, lines.array());
        }
        return worker.meter().nodes() + taken.bytes() / BYTES_PER_NODE;
    }

    private static Listing.Frame frame(Worker worker) {
        LineBuffer line = worker.scratch();
        int steps = worker.cases().steps(worker.index());
        int firstMove = worker.writer()
                .writeBlankWalk(worker.cases(), worker.index(), steps, worker.caseNumber(), worker.format(), line);
        return new Listing.Frame(Arrays.copyOf(line.array(), line.length()), firstMove, steps);
    }

    /** Moves on from a case whose walks are written, with a word on any that may be missing. */
    private static void end(Worker worker, @Nullable Reason stop, boolean cut) {
        if (stop != null) {
            if (!worker.noteUnknown(Answer.Decision.UNKNOWN, stop)) {
                return;
            }
            worker.writer()
                    .writeListEnd(
                            worker.cases(),
                            worker.index(),
                            stop,
                            worker.caseNumber(),
                            worker.format(),
                            worker.output());
        } else if (cut) {
            worker.noteCut();
        }
        worker.moveTo(worker.index() + 1);
    }
}
