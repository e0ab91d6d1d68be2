package dev.tempter;

import dev.tempter.internal.work.Limits;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A question has no answer because a limit was reached or the work was cancelled. */
public final class UndecidedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What ended the work, unless only a message was given. */
    private final @Nullable Reason reason;

    /**
     * Creates one.
     *
     * @param reason what ended the work
     */
    public UndecidedException(String reason) {
        super(reason);
        this.reason = null;
    }

    /**
     * Creates one that says why.
     *
     * @param reason what ended the work
     */
    public UndecidedException(Reason reason) {
        super(Limits.describe(reason));
        this.reason = reason;
    }

    /** {@return what ended the work; a solver always says} */
    public Optional<Reason> reason() {
        return Optional.ofNullable(reason);
    }
}
