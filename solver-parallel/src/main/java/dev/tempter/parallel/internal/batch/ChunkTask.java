package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.write.LineBuffer;

/** What a pipeline does with the cases of one chunk. Several threads may each have a part of them at once. */
public interface ChunkTask {
    /** Gives each chunk of an input its task. It is called in input order, in the serial section. */
    interface Source {
        /** For the chunk's cases from one index to below another; those outside are not to be handled. */
        ChunkTask forNext(int from, int to);
    }

    /** A thread's place among the cases. Its end and its output may change during a long case. */
    interface Cursor {
        CaseList cases();

        int index();

        int end();

        /** Moves on past cases that are dealt with. */
        void moveTo(int index);

        /** The number of the case in hand, counted from 1 in its input. */
        long caseNumber();

        LineBuffer output();

        /** Answers the case in hand as the pipeline usually does; returns as {@link #handle}. */
        long answer();
    }

    /** Called once with all the chunk's cases, before any is handled. */
    default void prepare(Cursor cursor) {}

    /** Deals with at least the case in hand, unless the run is cancelled; returns the work done, in nodes. */
    long handle(Cursor cursor);
}
