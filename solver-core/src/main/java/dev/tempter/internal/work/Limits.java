package dev.tempter.internal.work;

import dev.tempter.Reason;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What one case may spend, over all its tasks.
 *
 * @param cancelled polled from any thread; once true, cases give up
 */
public record Limits(long maxNodes, long timeoutNanos, BooleanSupplier cancelled) {
    public static final long UNLIMITED = Long.MAX_VALUE;
    public static final Limits NONE = new Limits(UNLIMITED, UNLIMITED, new Flag());

    public Limits withMaxNodes(long nodes) {
        return new Limits(nodes, timeoutNanos, cancelled);
    }

    public Limits withTimeout(Duration timeout) {
        return new Limits(maxNodes, TimeUnit.NANOSECONDS.convert(timeout), cancelled);
    }

    public Limits withCancellation(BooleanSupplier signal) {
        return new Limits(maxNodes, timeoutNanos, signal);
    }

    /** For the user. A reason about memory also gives the budget, and how to raise it. */
    public static String describe(Reason reason) {
        return switch (reason) {
            case TIMEOUT -> "the time limit was reached";
            case NODES -> "the node limit was reached";
            case CANCELLED -> "cancelled";
            case MEMORY -> "the case needs more memory than its budget" + MemoryBudget.SHARED.advice();
            case WIDTH -> "the maze is too wide to sweep";
        };
    }

    /** A cancellation signal that any thread can raise, and none can lower. */
    public static final class Flag implements BooleanSupplier {
        private final @Nullable BooleanSupplier outer;
        private volatile boolean raised;

        public Flag() {
            this(null);
        }

        /** A flag that also counts as raised while {@code outer} is. */
        public Flag(@Nullable BooleanSupplier outer) {
            this.outer = outer;
        }

        public void raise() {
            raised = true;
        }

        @Override
        public boolean getAsBoolean() {
            return raised || (outer != null && outer.getAsBoolean());
        }
    }
}
