package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.text.Fault;
import java.util.Arrays;
import java.util.List;

/**
 * The lines of some consecutive cases, and all else that came of them.
 *
 * @param bytes valid only during {@link Sink#accept}, unless {@link #detached}
 * @param unknown how many of the lines say {@code UNKNOWN}
 * @param undecided those cases in the judge's format, if the job keeps them
 * @param notices why cases are unknown, where the reason is no limit of the user's
 * @param sourceBytes how much of the source, before decoding, lies behind these cases
 */
@SuppressWarnings("ArrayRecordComponent") // A copy of every line would be a serial stage.
public record Delivery(
        byte[] bytes,
        int length,
        int unknown,
        String undecided,
        List<Fault> faults,
        List<String> notices,
        ResumePoint resumePoint,
        long sourceBytes) {

    /** A copy that may be kept. */
    public Delivery detached() {
        return new Delivery(
                Arrays.copyOf(bytes, length), length, unknown, undecided, faults, notices, resumePoint, sourceBytes);
    }
}
