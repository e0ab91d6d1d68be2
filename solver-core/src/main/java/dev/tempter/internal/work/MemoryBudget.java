package dev.tempter.internal.work;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The memory that all cases may hold at once, through their {@link MemoryLease}s.
 *
 * <p>A case that would fit alone waits for the others. If two that hold memory both have to wait, the younger gives all of
 * it back and starts again. So the oldest always gets on, and any number of threads answer what one would.
 */
public final class MemoryBudget {
    /** Half of the heap, shared by every solver in the JVM. */
    public static final MemoryBudget SHARED =
            new MemoryBudget(Runtime.getRuntime().maxMemory() / 2);

    /** Unwinds work that needs more than the budget has, even if no other case runs. */
    public static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Unwinds a whole case, which is in the way of an older one. */
    static final class Displaced extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** What one case holds, whether it waits, and what it last had to wait for. Only that case changes it, under the budget's lock. */
    static final class Account {
        long bytes;
        boolean waits;
        long wanted;
    }

    /** Kept memory is waited for only this long, since its holder may be a list of samples that waits for the same case. */
    private static final long PATIENCE_NANOS = 2_000_000_000;

    private final long capacity;

    /** The cases that hold memory or wait for it, oldest first. */
    private final List<Account> accounts = new ArrayList<>();

    private volatile long left;

    /** The most that a case is sure to get by waiting: all but what is kept. */
    private volatile long room;

    private long keptAtNanos;

    public MemoryBudget(long bytes) {
        capacity = bytes;
        left = bytes;
        room = bytes;
    }

    /** A case may hold this much without asking, so that the many small ones touch nothing shared. */
    long uncharged() {
        return Math.max(256 << 10, capacity >> 11);
    }

    public long room() {
        return room;
    }

    public long left() {
        return left;
    }

    /** Sets what an account holds; returns false if it has to wait and ask again. Less is always granted. */
    synchronized boolean grants(Account account, long bytes) {
        long attainable = System.nanoTime() - keptAtNanos < PATIENCE_NANOS ? capacity : room;
        if (bytes > account.bytes && bytes > attainable) {
            throw new Exceeded();
        }
        account.waits = false;
        if (!accounts.contains(account)) {
            accounts.add(account);
        }
        boolean olderWaits =
                accounts.subList(0, accounts.indexOf(account)).stream().anyMatch(older -> older.waits);
        // A newcomer does not overtake, or a large case could wait for ever among small ones.
        if (bytes - account.bytes > (account.bytes == 0 && olderWaits ? 0 : left)) {
            account.waits = true;
            account.wanted = bytes;
            if (olderWaits && account.bytes > 0) {
                throw new Displaced();
            }
            return false;
        }
        left -= bytes - account.bytes;
        account.bytes = bytes;
        if (bytes == 0) {
            accounts.remove(account);
        }
        return true;
    }

    /** Takes what an account holds out of the budget, until the result is run. */
    synchronized Runnable keep(Account account) {
        AtomicLong kept = new AtomicLong(account.bytes);
        account.bytes = 0;
        accounts.remove(account);
        room -= kept.get();
        keptAtNanos = System.nanoTime();
        return () -> giveBack(kept.getAndSet(0));
    }

    private synchronized void giveBack(long bytes) {
        left += bytes;
        room += bytes;
    }

    /** Ends a sentence about the shared budget, with a heap to try that is four times as large. */
    String advice() {
        String option = "-Xmx" + Math.max(1, Math.round(8.0 * capacity / (1 << 30))) + "g";
        return " of " + (capacity >> 20) + " MB, half of the Java heap; raise that with JAVA_OPTS=" + option
                + " for the command, or java " + option + " for a program that uses the library";
    }
}
