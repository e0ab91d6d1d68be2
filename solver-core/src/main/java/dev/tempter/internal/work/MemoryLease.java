package dev.tempter.internal.work;

import dev.tempter.Reason;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The memory of one case, or of a part of its work, drawn from the {@link MemoryBudget}. Taking it waits for as long as other
 * cases are in the way. Any of the case's threads may use it.
 */
public final class MemoryLease implements AutoCloseable {
    private static final long MAX_ARRAY = Integer.MAX_VALUE - 8;

    /** Arrays that grow and are dropped leave gaps in the heap, so an element is charged half as much again as it takes. */
    private static final int LONG_BYTES = 12;

    private static final int INT_BYTES = 6;

    /** Unwinds work that needs more than the budget has, even if no other case runs. */
    public static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1;

        Exceeded() {
            super(null, null, false, false);
        }
    }

    /** Unwinds a whole case, which is in the way of an older one. */
    private static final class Displaced extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final long needed;

        Displaced(long needed) {
            super(null, null, false, false);
            this.needed = needed;
        }
    }

    private final MemoryBudget budget;
    private final Meter meter;
    private final @Nullable MemoryLease whole;
    private MemoryBudget.@Nullable Account account;
    private long held;
    private long charged;
    private boolean kept;

    public MemoryLease(MemoryBudget budget, Meter meter) {
        this(budget, meter, null);
    }

    private MemoryLease(MemoryBudget budget, Meter meter, @Nullable MemoryLease whole) {
        this.budget = budget;
        this.meter = meter;
        this.whole = whole;
    }

    /**
     * Runs the work of a case, and runs it again with fresh limits whenever it has had to give way.
     *
     * @return null if the case does not fit, which stops the meter
     */
    public <T> @Nullable T run(Supplier<@Nullable T> work) {
        for (long needed = 0; ; ) {
            try {
                // There is no use in starting again before there is room to get further.
                charge(needed);
                return work.get();
            } catch (Displaced displaced) {
                needed = displaced.needed;
                held = 0;
                charge(0);
                meter.begin();
            } catch (Exceeded | OutOfMemoryError tooLarge) {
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
    public synchronized void take(long bytes) {
        if (bytes > Long.MAX_VALUE / 2) {
            throw new Exceeded();
        }
        if (whole != null) {
            whole.take(bytes);
        } else if (held + bytes - budget.uncharged() > charged) {
            charge(held + bytes - budget.uncharged());
        }
        held += bytes;
    }

    /** For a need that is only an estimate: work that seems too large is tried all the same, once it is alone. */
    public void expect(long bytes) {
        take(Math.min(bytes, budget.room()));
    }

    /** Takes so many bytes for each of as many helpers as fit without waiting; returns their number. */
    public int takeForHelpers(int helpers, long bytes) {
        int fitting = (int) Math.min(helpers, (budget.left() + budget.uncharged()) / (bytes + 1));
        take(fitting * bytes);
        return fitting;
    }

    private void charge(long bytes) {
        while (bytes != charged) {
            account = account != null ? account : new MemoryBudget.Account();
            MemoryBudget.Reply reply = budget.ask(account, bytes);
            if (reply == MemoryBudget.Reply.GRANTED) {
                charged = bytes;
            } else if (reply == MemoryBudget.Reply.GIVE_WAY) {
                throw new Displaced(bytes);
            } else if (reply == MemoryBudget.Reply.NEVER || meter.pause()) {
                throw new Exceeded();
            }
        }
    }

    /** Lets the memory outlive the work: a part's stays with the case, and no other case waits for a case's. */
    public synchronized void keep() {
        kept = true;
        if (account != null) {
            budget.keep(account);
        }
    }

    @Override
    public synchronized void close() {
        if (whole != null && !kept) {
            take(-held);
            whole.trim();
        } else if (account != null) {
            budget.close(account);
        }
    }

    private synchronized void trim() {
        if (whole != null) {
            whole.trim();
        } else {
            charge(Math.max(0, held - budget.uncharged()));
        }
    }
}
