package dev.tempter.internal.walks;

import dev.tempter.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of one turn of work on a {@link Piece}.
 *
 * @param walks how many lines it wrote
 * @param rest the pieces that follow those lines, in order
 * @param putOff a hard piece, which is to come after all others
 * @param stop why it gave up, if it did
 */
public record Part(
        int walks,
        List<Piece> rest,
        @Nullable Piece putOff,
        @Nullable Reason stop,
        long nodes,
        long begunNanos,
        long endedNanos) {}
