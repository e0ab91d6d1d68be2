package dev.tempter.parallel.internal.batch;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Receives an input's answers in order, on the thread that called {@link Pipeline#run}. */
public interface Sink {
    void accept(Delivery delivery) throws IOException;

    /** Nothing more is ready, so this is the time to flush. Repeated a few times a second while that lasts. */
    default void idle() throws IOException {}

    /** The output has been waiting this long for one case, which has come so far, if that can be told. Repeated a few times a second while that lasts. */
    default void waitingFor(long caseNumber, long nanos, String progress) {}

    /** Where the lines go, if any thread can write them at their own place. Asked once, before the first delivery. */
    default @Nullable Region region() {
        return null;
    }

    /** The part of a file that an input's lines are to fill. */
    interface Region {
        /** Writes so far from the region's start, on any thread. A failure is thrown unchecked. */
        void write(byte[] bytes, int length, long offset);
    }
}
