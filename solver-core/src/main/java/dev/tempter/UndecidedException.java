package dev.tempter;

import dev.tempter.internal.work.Limits;
import java.util.Optional;

/** A question has no answer because a limit was reached or the work was cancelled. */
public final class UndecidedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What ended the work. */
    private final Reason reason;

    /**
     * Creates one.
     *
     * @param reason what ended the work
     */
    public UndecidedException(Reason reason) {
        super(Limits.describe(reason));
        this.reason = reason;
    }

    /** {@return what ended the work, which is always present} */
    public Optional<Reason> reason() {
        return Optional.of(reason);
    }
}
