package dev.tempter.parallel.internal.batch;

import static java.util.Objects.requireNonNull;

import dev.tempter.Reason;
import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.walks.Lister;
import dev.tempter.internal.walks.Listing;
import dev.tempter.internal.walks.Part;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Counters.Tally;
import dev.tempter.internal.work.Selection;
import dev.tempter.internal.work.Stopwatch;
import dev.tempter.internal.write.LineBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One worker's task under {@code walks}: any number of lines for each case. A list that does not end at once goes on in
 * slices of its own.
 */
final class ListingTask implements ChunkTask {
    /** What lines cost, beside the nodes of their search. */
    private static final int BYTES_PER_NODE = 16;

    private final Lister lister;

    /** A case's first lines are made apart, since a long case may change where they must go. */
    private final LineBuffer scratch = new LineBuffer();

    ListingTask(Lister lister) {
        this.lister = lister;
    }

    @Override
    public long handle(Worker worker) {
        Listing handedOver = worker.slice().list;
        if (handedOver != null) {
            end(worker, handedOver);
        } else if (worker.cases().isSifted(worker.index())) {
            worker.moveTo(worker.index() + 1);
        } else if (worker.cases().isSkipped(worker.index())) {
            writeEnd(worker, null);
        } else {
            return begin(worker);
        }
        return 1;
    }

    /** Makes the first lines of a slice of walks, and parks what is left of it. */
    void listPiece(Slice walks) {
        Stopwatch.turnTo(Stopwatch.LISTING);
        Listing listing = requireNonNull(walks.list);
        walks.part = lister.list(listing, requireNonNull(walks.piece), requireNonNull(walks.lines), Slice.FULL_BYTES);
        walks.continueWith(listing, walks.part.rest());
    }

    private long begin(Worker worker) {
        CaseList cases = worker.cases();
        int index = worker.index();
        Selection selection = worker.pipeline.job.selection();
        Listing listing =
                lister.open(cases.maze(index), cases.steps(index), selection, worker.caseNumber(), () -> frame(worker));
        long work = Worker.NODES_PER_CASE + worker.meter.nodes();
        if (listing == null) {
            end(worker, worker.meter.stop());
            return work;
        }
        scratch.clear();
        Part first = lister.list(listing, listing.whole(), scratch, Slice.FULL_BYTES);
        Listing.Taken taken = listing.take(first);
        if (listing.isOver() && listing.stop() != Reason.CANCELLED) {
            worker.output().put(scratch.array(), 0, taken.bytes());
            end(worker, listing);
        } else {
            handOver(worker, listing, first, taken);
        }
        return work + worker.meter.nodes() + taken.bytes() / BYTES_PER_NODE;
    }

    private Listing.Frame frame(Worker worker) {
        int steps = worker.cases().steps(worker.index());
        scratch.clear();
        int firstMove = worker.writer.writeBlankWalk(worker.cases(), worker.index(), worker.caseNumber(), scratch);
        return new Listing.Frame(Arrays.copyOf(scratch.array(), scratch.length()), firstMove, steps);
    }

    /** Ends the slice with the first lines of the case in hand. The rest of its list, and the cases after it, are parked. */
    private void handOver(Worker worker, Listing listing, Part first, Listing.Taken taken) {
        worker.parkRest(worker.index() + 1, 1);
        worker.deliverSoFar();
        worker.output().put(scratch.array(), 0, taken.bytes());
        Slice slice = worker.slice();
        slice.midCase = true;
        Slice last = slice.divideAt(worker.index());
        last.list = listing;
        last.parked = true;
        slice.continueWith(listing, first.rest());
        slice.continueWith(listing, taken.resumed());
        requireNonNull(slice.next).longCaseSince = System.nanoTime();
    }

    /** Moves on from a case whose walks are written, with a word on any that may be missing. */
    private static void end(Worker worker, Listing listing) {
        worker.meter.counters().add(Tally.WALKS, listing.listed());
        if (listing.isCut()) {
            long limit = worker.pipeline.job.selection().most();
            String note = "has more than " + limit + (limit == 1 ? " walk" : " walks");
            worker.slice().unknown++;
            worker.slice().notices.add(new Delivery.Notice(worker.caseNumber(), note));
        }
        end(worker, listing.stop());
    }

    private static void end(Worker worker, @Nullable Reason stop) {
        if (stop == null) {
            worker.moveTo(worker.index() + 1);
        } else if (worker.noteUnknown(Answer.Decision.UNKNOWN, stop)) {
            writeEnd(worker, stop);
        }
    }

    /** Writes the line that ends a list at a limit, or for null that of a faulty case, and moves on. */
    private static void writeEnd(Worker worker, @Nullable Reason stop) {
        int index = worker.index();
        worker.writer.writeListEnd(worker.cases(), index, stop, worker.caseNumber(), worker.output());
        worker.moveTo(index + 1);
    }
}
