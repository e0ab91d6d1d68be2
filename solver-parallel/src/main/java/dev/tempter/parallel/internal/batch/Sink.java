package dev.tempter.parallel.internal.batch;

import java.io.IOException;

/** Receives an input's answers in order, on the thread that called {@link Pipeline#run}. */
public interface Sink {
    void accept(Delivery delivery) throws IOException;

    /** Nothing more is ready, so this is the time to flush. Repeated a few times a second while that lasts. */
    default void idle() throws IOException {}

    /** The output has been waiting this long for one case. Repeated a few times a second while that lasts. */
    default void waitingFor(long caseNumber, long nanos) {}

    /** Whether the other inputs must wait for this one, which then gets more than its share of chunks. From any thread. */
    default boolean isAwaited() {
        return false;
    }
}
