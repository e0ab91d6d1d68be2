package dev.tempter.parallel.internal.batch;

import java.util.concurrent.atomic.AtomicInteger;

/** Runs a serial stage on whichever thread asks first, so that none ever waits for it. */
final class SerialSection {
    /** Requests not yet served. Whoever raises it from 0 serves them all. */
    private final AtomicInteger requests = new AtomicInteger();

    /** Makes sure that a pass begins after this call does: on this thread, or on the one that is in a pass now. */
    void request(Runnable pass) {
        if (requests.getAndIncrement() != 0) {
            return;
        }
        for (int served = 1; served != 0; served = requests.addAndGet(-served)) {
            pass.run();
        }
    }
}
