package dev.tempter.internal.chain;

import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.sweep.Numbering;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link Method} on a block.
 *
 * @param number how many runs the method has had on the block before
 * @param alone whether no other block has a turn beside it, so that it may update the chain
 * @param last whether no other method is left, so that the run is not capped and no other follows
 * @param lease is closed after the run
 * @param meter is capped at the run's budget
 */
public record Turn(
        Inquiry inquiry,
        Block block,
        int number,
        boolean alone,
        boolean last,
        Settings settings,
        Workers threads,
        MemoryLease lease,
        Meter meter) {
    public WideBoard board() {
        return block.board();
    }

    public Lengths wanted() {
        return inquiry.wanted(block);
    }

    /** Ends a run that counts, with its result: null if it did not finish. A numbering keeps its memory. */
    public boolean hasToCountAgain(@Nullable Numbering result) {
        if (result != null) {
            block.learn(result);
            if (result.walks() != null) {
                lease.leave();
            }
        }
        return result == null;
    }
}
