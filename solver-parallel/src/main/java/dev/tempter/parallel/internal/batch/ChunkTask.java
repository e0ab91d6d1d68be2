package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.cases.CaseList;

/** What a pipeline does with the cases of one chunk. Several threads may each have a part of them at once. */
public interface ChunkTask {
    /** Gives each chunk of an input its task. It is called in input order, in the serial section. */
    interface Source {
        /**
         * For the chunk's cases from one index to below another; those outside are not to be handled.
         *
         * @param firstNumber that of the case at {@code from}, counted from 1 in its input
         */
        ChunkTask forNext(CaseList cases, int from, int to, long firstNumber);
    }

    /** Called once with all the chunk's cases, before any is handled. The usual tasks decide in bulk what they can. */
    default void prepare(Worker worker) {
        worker.writer.sift(worker.cases(), worker.index(), worker.end());
    }

    /** Deals with at least the case in hand, unless the run is cancelled; returns the work done, in nodes. */
    long handle(Worker worker);
}
