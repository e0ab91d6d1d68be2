package dev.tempter.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/**
 * One record of a result file, not yet parsed, as a range of a block's bytes. In CSV it may hold line ends.
 *
 * @param number of its first line in the file, counted from 1; 0 if it stands in no one place
 * @param isEnded false if the file ends in it, with no line end
 * @param folded if it stands for a whole list of walks, what that comes to
 */
@SuppressWarnings("ArrayRecordComponent") // A copy of every line would be a serial stage.
record Line(
        byte[] block,
        int from,
        int to,
        long number,
        boolean isEnded,
        @Nullable Claim folded) {
    String text() {
        return new String(block, from, to - from, UTF_8);
    }
}
