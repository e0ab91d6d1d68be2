package dev.tempter.testing;

import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;

/** Memory for an algorithm that a test runs on its own. */
public final class Leases {
    private Leases() {}

    /** On a budget of its own, so it need not be closed. */
    public static MemoryLease of(long bytes) {
        return MemoryLease.run(new MemoryBudget(bytes), new Meter(Limits.NONE), lease -> lease);
    }

    public static MemoryLease ample() {
        return of(1L << 40);
    }

    /** The same settings with another budget. */
    public static Settings within(MemoryBudget memory, Settings usual) {
        return new Settings(
                usual.engine(), usual.experiment(), usual.techniques(), usual.splitDepth(), usual.limits(), memory);
    }
}
