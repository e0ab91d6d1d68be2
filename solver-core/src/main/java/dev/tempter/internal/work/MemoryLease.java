package dev.tempter.internal.work;

import dev.tempter.Reason;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The memory of one case, or of a part of its work, drawn from the {@link MemoryBudget}. Taking it waits for as long as other
 * cases are in the way, and throws {@link MemoryBudget.Exceeded} if that could not help. Any of the case's threads may use it.
 */
public final class MemoryLease implements AutoCloseable {
    private static final long MAX_ARRAY = Integer.MAX_VALUE - 8;

    /** Arrays that grow and are dropped leave gaps in the heap, so an element is charged half as much again as it takes. */
    private static final int LONG_BYTES = 12;

    private static final int INT_BYTES = 6;

    private final MemoryBudget budget;
    private final Meter meter;
    private final MemoryBudget.Account account;
    private final @Nullable MemoryLease whole;
    private long held;

    private MemoryLease(MemoryBudget budget, Meter meter, @Nullable MemoryLease whole) {
        this.budget = budget;
        this.meter = meter;
        this.whole = whole;
        account = whole == null ? new MemoryBudget.Account() : whole.account;
    }

    /**
     * Runs the work of a case, and runs it again with fresh limits whenever it has had to give way.
     *
     * @return null if the case does not fit, which stops the meter
     */
    public static <T> @Nullable T run(MemoryBudget budget, Meter meter, Function<MemoryLease, @Nullable T> work) {
        for (long needed = 0; ; meter.begin()) {
            try (MemoryLease lease = new MemoryLease(budget, meter, null)) {
                try {
                    // There is no use in starting again before there is room to get further.
                    lease.charge(needed);
                    return work.apply(lease);
                } catch (MemoryBudget.Displaced displaced) {
                    needed = Math.min(lease.account.wanted, budget.room());
                }
            } catch (MemoryBudget.Exceeded | OutOfMemoryError tooLarge) {
                meter.poll();
                meter.stopFor(Reason.MEMORY);
                return null;
            }
        }
    }

    /** A lease for a part of the work. Closing it gives back what was taken through it. */
    public MemoryLease part() {
        return new MemoryLease(budget, meter, this);
    }

    public long[] longs(long length) {
        take(length > MAX_ARRAY ? Long.MAX_VALUE : length * LONG_BYTES);
        return new long[(int) length];
    }

    public int[] ints(long length) {
        take(length > MAX_ARRAY ? Long.MAX_VALUE : length * INT_BYTES);
        return new int[(int) length];
    }

    public void release(long[] array) {
        take(-(long) array.length * LONG_BYTES);
    }

    public void release(int[] array) {
        take(-(long) array.length * INT_BYTES);
    }

    /** Accounts for objects that the caller is about to make. */
    public void take(long bytes) {
        synchronized (account) {
            if (whole != null) {
                whole.take(bytes);
            } else if (bytes > account.bytes + budget.uncharged() - held) {
                charge(Math.min(bytes, Long.MAX_VALUE - held) + held - budget.uncharged());
            }
            held += bytes;
        }
    }

    /** For a need that is only an estimate: work that seems too large is tried all the same, once it is alone. */
    public void expect(long bytes) {
        take(Math.min(bytes, budget.room()));
    }

    /** Takes so many bytes for each of as many helpers as fit without waiting; returns their number. */
    public int takeForHelpers(int helpers, long bytes) {
        int fitting = (int) Math.min(helpers, budget.left() / bytes);
        take(fitting * bytes);
        return fitting;
    }

    private void charge(long bytes) {
        while ((bytes != account.bytes || account.waits) && !budget.grants(account, bytes)) {
            if (meter.pause()) {
                throw new MemoryBudget.Exceeded();
            }
        }
    }

    /** Leaves a part's memory to the whole. */
    public void leave() {
        held = 0;
    }

    /** Lets the case's memory outlive it, until the result is run. Nobody waits long for that memory. */
    public Runnable keep() {
        held = 0;
        return account.bytes == 0 ? () -> {} : budget.keep(account);
    }

    @Override
    public void close() {
        synchronized (account) {
            take(-held);
            MemoryLease root = this;
            while (root.whole != null) {
                root = root.whole;
            }
            charge(Math.max(0, root.held - budget.uncharged()));
        }
    }
}
