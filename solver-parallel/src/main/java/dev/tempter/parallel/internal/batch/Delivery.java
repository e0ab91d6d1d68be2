package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.read.Fault;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * The lines of some consecutive cases, and all else that came of them.
 *
 * @param bytes valid only during {@link Sink#accept}; none if the sink has a region, where they stand already
 * @param unknown how many of the cases are {@code UNKNOWN}, or have their lists cut short
 * @param undecided those cases in the judge's format, if the job keeps them
 * @param notices why cases are unknown, where the reason is no limit of the user's, and whether the input may be cut short
 * @param answeredBefore the cases of the input that this run has left out, as it began after them
 * @param sourceBytes how much of the source, before decoding, lies behind these cases
 * @param midCase whether the lines are only some of a case's walks, so that no run can be resumed after them
 */
@SuppressWarnings("ArrayRecordComponent") // A copy of every line would be a serial stage.
public record Delivery(
        byte[] bytes,
        long length,
        int unknown,
        String undecided,
        List<Fault> faults,
        List<Notice> notices,
        long answeredBefore,
        ResumePoint resumePoint,
        long sourceBytes,
        boolean midCase) {

    /**
     * A remark on a case.
     *
     * @param caseNumber 0 for one on the whole input
     */
    public record Notice(long caseNumber, String text) {}

    public void writeTo(OutputStream out) throws IOException {
        out.write(bytes, 0, (int) length);
    }
}
