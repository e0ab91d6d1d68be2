package dev.tempter.testing;

import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;

/** What an algorithm needs to be run on its own. */
public final class Unlimited {
    private Unlimited() {}

    /** A lease on a budget of its own, so it need not be closed. */
    public static MemoryLease lease() {
        return new MemoryLease(new MemoryBudget(1L << 40), new Meter(Limits.NONE));
    }
}
