package dev.tempter.internal.work;

import dev.tempter.Reason;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Counts the nodes that one thread spends on one case, and tells it when to stop. A node is a position that a search
 * visits, a state that a sweep extends or a cell that the wide stretch looks at.
 *
 * <p>The hot path is an increment and a comparison; clocks and flags are read only every so many nodes. A task that
 * helps with a case gets a {@link #fork} of the case's meter, which shares its limits.
 */
public final class Meter {
    /** Nodes between polls: a few microseconds of search, which bounds how late a task sees the flag. */
    private static final int POLL_NODES = 256;

    /** A case that takes this many nodes, a millisecond or so, is long enough to tell the listener. */
    private static final int LONG_CASE_NODES = 50_000;

    private static final long PAUSE_NANOS = 1_000_000;

    private final Limits limits;
    private final Counters counters;
    private final AtomicLong caseNodes;

    /** The meter that the case began on, which has its clock. */
    private final Meter root;

    private final @Nullable BooleanSupplier flag;
    private @Nullable Runnable longCaseListener;
    private boolean announced;

    /** Whether it was the flag that stopped it, which is no reason for the whole case. */
    private boolean outrun;

    private volatile long range = -1;
    private volatile long begunNanos;
    private long nodes;
    private long reportedNodes;
    private long pollAt;
    private long cap = Limits.UNLIMITED;
    private @Nullable Reason stop;

    public Meter(Limits limits) {
        this(limits, null, null);
    }

    private Meter(Limits limits, @Nullable Meter parent, @Nullable BooleanSupplier flag) {
        this.limits = limits;
        this.counters = new Counters();
        this.root = parent == null ? this : parent.root;
        this.caseNodes = parent == null ? new AtomicLong() : parent.caseNodes;
        this.flag = flag;
    }

    /** Starts a new case, and its clock. */
    public void begin() {
        nodes = 0;
        stop = null;
        if (announced) {
            range = -1;
        }
        announced = false;
        cap = Limits.UNLIMITED;
        pollAt = POLL_NODES;
        if (limits.maxNodes() != Limits.UNLIMITED) {
            caseNodes.set(0);
            reportedNodes = 0;
            pollAt = Math.min(POLL_NODES, limits.maxNodes() + 1);
        }
        if (limits.timeoutNanos() != Limits.UNLIMITED) {
            begunNanos = System.nanoTime();
        }
    }

    /** A meter for a task of this case, which also stops once {@code taskFlag} is raised. It inherits any cap. */
    public synchronized Meter fork(@Nullable BooleanSupplier taskFlag) {
        Meter child = new Meter(limits, this, taskFlag);
        child.cap = cap == Limits.UNLIMITED ? cap : cap - nodes;
        return child;
    }

    /** Takes over the work and any limit met by a fork that has finished. Forks may do so concurrently. */
    public synchronized void absorb(Meter child) {
        child.report();
        nodes += child.nodes;
        reportedNodes += child.nodes;
        counters.add(child.counters);
        if (child.stop != null && !child.outrun) {
            stopFor(child.stop);
        }
    }

    /** Counts a node; returns whether to stop. */
    public boolean tick() {
        return ++nodes >= pollAt && poll();
    }

    /** Counts many nodes; returns whether to stop. */
    public boolean spend(long count) {
        nodes += count;
        return nodes >= pollAt && poll();
    }

    /** Counts nodes of work that has ended. */
    public void count(long count) {
        nodes += count;
    }

    /** How many nodes, at least one, may be counted at once without overshooting the cap or the node limit. */
    public long allowance() {
        return Math.max(0, Math.min(cap - 1, limits.maxNodes()) - nodes) + 1;
    }

    /** Looks at the limits now; returns whether to stop. */
    public boolean poll() {
        if (stop == null) {
            stop = limitMet();
        }
        if (stop != null || nodes >= cap) {
            pollAt = 0;
            return true;
        }
        pollAt = Math.min(cap, nodes + Math.min(POLL_NODES, limits.maxNodes() - caseNodes.get()));
        if (nodes >= LONG_CASE_NODES) {
            expectLongCase();
        }
        return false;
    }

    /**
     * Waits a moment for memory, which does not count against the time limit; returns whether the case is cancelled. One thread
     * of a case at a time may call it.
     */
    @SuppressWarnings("NonAtomicVolatileUpdate")
    boolean pause() {
        long before = System.nanoTime();
        LockSupport.parkNanos(PAUSE_NANOS);
        root.begunNanos += System.nanoTime() - before;
        return limits.cancelled().getAsBoolean();
    }

    private @Nullable Reason limitMet() {
        if (flag != null && flag.getAsBoolean()) {
            outrun = true;
            return Reason.CANCELLED;
        }
        if (report() > limits.maxNodes()) {
            return Reason.NODES;
        }
        if (limits.timeoutNanos() != Limits.UNLIMITED && System.nanoTime() - root.begunNanos > limits.timeoutNanos()) {
            return Reason.TIMEOUT;
        }
        return limits.cancelled().getAsBoolean() ? Reason.CANCELLED : null;
    }

    /** Returns the nodes of all the case's tasks. Only a node limit makes them share a counter. */
    private long report() {
        if (limits.maxNodes() == Limits.UNLIMITED) {
            return 0;
        }
        long fresh = nodes - reportedNodes;
        reportedNodes = nodes;
        return caseNodes.addAndGet(fresh);
    }

    /** Makes {@link #tick} say stop after so many more nodes, until {@link #uncap}, without ending the case. */
    public void capAfter(long moreNodes) {
        cap = nodes + Math.min(moreNodes, Limits.UNLIMITED - nodes);
        pollAt = Math.min(pollAt, cap);
    }

    public void uncap() {
        cap = Limits.UNLIMITED;
    }

    public void stopFor(Reason reason) {
        if (stop == null) {
            stop = reason;
        }
        pollAt = 0;
    }

    /** Why the case ended early, if it did. */
    public @Nullable Reason stop() {
        return stop;
    }

    public boolean stopped() {
        return stop != null;
    }

    /** Whether the case has stopped or the cap is reached, so that work which has just ended may have been cut short. */
    public boolean isSpent() {
        return stop != null || nodes >= cap;
    }

    /** Sets who is told, on the case's own thread and once a case, that a case will take a while. */
    public void onLongCase(Runnable listener) {
        longCaseListener = listener;
    }

    public void expectLongCase() {
        if (!announced && longCaseListener != null) {
            announced = true;
            longCaseListener.run();
        }
    }

    /** Notes the steps of the longest walk so far, or -1, and a bound on them. */
    public void noteRange(int found, int bound) {
        if (announced) {
            range = (long) found << Integer.SIZE | bound;
        }
    }

    /** From any thread, for a person who is waiting: how far the case has come. */
    public String progress() {
        long known = range;
        return known < 0
                ? String.format(Locale.ROOT, "%,d nodes", nodes)
                : "longest walk " + (known >> Integer.SIZE) + ".." + (int) known;
    }

    public long nodes() {
        return nodes;
    }

    public Counters counters() {
        return counters;
    }
}
