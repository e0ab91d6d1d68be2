package dev.tempter.parallel.internal.batch;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Wakes the one thread that waits for something that others bring about. A signal is kept until it is awaited. */
final class Signal {
    private final Semaphore pending = new Semaphore(0);

    /** Returns once signalled, interrupted or out of time, and may do so early; the caller then looks for itself. */
    void await(long nanos) {
        try {
            pending.tryAcquire(nanos, TimeUnit.NANOSECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Call after the change, which the waiter will then see. Many signals count as one. */
    void signal() {
        pending.drainPermits();
        pending.release();
    }
}
