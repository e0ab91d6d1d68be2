package dev.tempter.parallel.internal.pool;

/** Carries a failure from the thread that met it to the one that must report it. */
public final class Failures {
    private Failures() {}

    /** Throws an error; returns anything else as an unchecked exception, for the caller to throw. */
    public static RuntimeException unchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }
}
