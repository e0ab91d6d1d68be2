package dev.tempter.internal.work;

import java.util.ArrayList;
import java.util.List;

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

    private final long capacity;

    /** The cases that have asked for memory and not yet ended, oldest first. */
    private final List<Account> accounts = new ArrayList<>();

    private volatile long left;

    /** The part of what is taken that no case can wait for. */
    private volatile long kept;

    /** What one case has taken. The budget's lock guards it. */
    static final class Account {
        private long bytes;
        private boolean waits;
        private boolean isKept;
    }

    /** What a case is told when it asks for more. */
    enum Reply {
        GRANTED,
        WAIT,
        GIVE_WAY,
        NEVER
    }

    public MemoryBudget(long bytes) {
        capacity = bytes;
        left = bytes;
    }

    /** A case may hold this much without asking, so that the many small ones touch nothing shared. */
    long uncharged() {
        return Math.max(256 << 10, capacity >> 11);
    }

    /** The most that a case can get by waiting. */
    public long room() {
        return capacity - kept;
    }

    public long left() {
        return left;
    }

    /** Sets what an account holds, if it can. Less is always granted. */
    synchronized Reply ask(Account account, long bytes) {
        if (!accounts.contains(account)) {
            accounts.add(account);
        }
        long more = bytes - account.bytes;
        boolean olderWaits = false;
        for (Account older : accounts.subList(0, accounts.indexOf(account))) {
            olderWaits |= older.waits;
        }
        account.waits = false;
        // A newcomer does not overtake, or a large case could wait for ever among small ones.
        if (more <= 0 || (more <= left && (account.bytes > 0 || !olderWaits))) {
            left -= more;
            account.bytes = bytes;
            return Reply.GRANTED;
        }
        if (bytes > room()) {
            return Reply.NEVER;
        }
        account.waits = true;
        return olderWaits && account.bytes > 0 ? Reply.GIVE_WAY : Reply.WAIT;
    }

    synchronized void keep(Account account) {
        account.isKept = true;
        kept += account.bytes;
        accounts.remove(account);
    }

    synchronized void close(Account account) {
        left += account.bytes;
        kept -= account.isKept ? account.bytes : 0;
        account.bytes = 0;
        accounts.remove(account);
    }

    /** Ends a sentence about the shared budget, with a heap to try that is four times as large. */
    String advice() {
        String option = "-Xmx" + Math.max(1, Math.round(8.0 * capacity / (1 << 30))) + "g";
        return " of " + (capacity >> 20) + " MB, half of the Java heap; raise that with JAVA_OPTS=" + option
                + " for the command, or java " + option + " for a program that uses the library";
    }
}
