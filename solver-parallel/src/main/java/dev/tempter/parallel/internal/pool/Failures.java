package dev.tempter.parallel.internal.pool;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.agrona.LangUtil;
import org.jspecify.annotations.Nullable;

/** Carries a failure from the thread that met it to the one that must report it. */
public final class Failures {
    private Failures() {}

    /** Throws the failure, if there is one, just as it is. The caller must declare it if it may be a checked one. */
    public static void rethrow(@Nullable Throwable failure) {
        if (failure != null) {
            LangUtil.rethrowUnchecked(failure);
        }
    }

    /** Waits for a result, or throws what the work threw. */
    public static <T> T resultOf(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException wrapped) {
            rethrow(wrapped.getCause());
            throw wrapped;
        }
    }
}
