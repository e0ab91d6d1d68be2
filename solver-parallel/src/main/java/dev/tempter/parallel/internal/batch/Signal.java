package dev.tempter.parallel.internal.batch;

import java.lang.invoke.VarHandle;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Lets one thread wait for a condition that others bring about: a brief back-off, then parked until signalled. */
final class Signal {
    /** A hand-over between running threads takes less than this; waiting longer would take a core from a worker. */
    private static final int SPINS = 32;

    /** The longest park, so that a waiter notices a cancellation, which has no thread to signal it. */
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final long patienceNanos;
    private volatile @Nullable Thread waiter;

    Signal() {
        this(PATIENCE_NANOS);
    }

    Signal(long patienceNanos) {
        this.patienceNanos = patienceNanos;
    }

    /** Waits for the condition, but not for long; returns whether it holds. */
    boolean await(BooleanSupplier condition) {
        for (int spin = 0; spin < SPINS; spin++) {
            if (condition.getAsBoolean()) {
                return true;
            }
            Thread.onSpinWait();
        }
        waiter = Thread.currentThread();
        if (!condition.getAsBoolean()) {
            LockSupport.parkNanos(this, patienceNanos);
        }
        waiter = null;
        return condition.getAsBoolean();
    }

    /** Call after making the condition true. */
    void signal() {
        // A queue publishes with a mere release, which a later read of the waiter could overtake.
        VarHandle.fullFence();
        LockSupport.unpark(waiter);
    }
}
