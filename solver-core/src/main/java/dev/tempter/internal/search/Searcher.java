package dev.tempter.internal.search;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.work.Meter;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One thread's depth-first search, which can start at any prefix and pause before any node. A pause unwinds the search and
 * leaves its unexplored branches as prefixes, so sharing work costs the kernels nothing until it happens.
 *
 * <p>With the {@code table} in use, a position that a searcher or one of its partners has entered before is skipped. So
 * {@code NO} proves that there is no walk only once every prefix that they left has been refuted too.
 */
public abstract class Searcher {
    final Meter meter;

    private @Nullable BooleanSupplier pause;
    private Walk walk = new Walk();
    private Verdict verdict = Verdict.NO;
    private boolean paused;
    private int nodesPerLook;

    /** Nodes go to the meter in batches; the countdown is what is left of the present one. */
    private int batch;

    private int countdown;

    Searcher(Meter meter) {
        this.meter = meter;
    }

    /** Searches below the prefix; {@code found} receives the walk, from the start on. */
    public final Verdict search(Prefix from, Walk found) {
        return search(from, grain(), null, found);
    }

    /** Searches, and pauses as soon as {@code wanted} says so. It is asked after every {@link #grain} of nodes. */
    public final Verdict searchUntil(BooleanSupplier wanted, Prefix from, Walk found) {
        return search(from, grain(), wanted, found);
    }

    /** Searches, and pauses after so many nodes. After one node, the unexplored branches are the prefix's children. */
    public final Verdict searchFor(int nodes, Prefix from, Walk found) {
        return search(from, nodes, () -> true, found);
    }

    /** Whether the last search was {@code UNKNOWN} by a pause, and not by the meter. */
    public final boolean paused() {
        return paused;
    }

    /** Takes the branches that a pause left, in search order, which puts the shallowest last. Call it once. */
    public abstract List<Prefix> unexplored();

    /** So many nodes take some microseconds, which bounds how late a thread sees the flag or an idle thread. */
    public abstract int grain();

    /** A searcher of the same puzzle for another thread, which shares this one's table. */
    public abstract Searcher partner(Meter own);

    /** Runs the kernel, until the subtree ends or {@link #mustStop} or {@link #report} says stop. */
    abstract void explore(Prefix from);

    /** Writes out the walk that the kernel has just reported. */
    abstract void write(Walk walk);

    private Verdict search(Prefix from, int nodes, @Nullable BooleanSupplier wanted, Walk found) {
        nodesPerLook = nodes;
        pause = wanted;
        walk = found;
        verdict = Verdict.NO;
        paused = false;
        beginBatch();
        explore(from);
        meter.count(batch - countdown);
        return verdict;
    }

    /** Counts a node that is about to be visited; or, if the batch is over, says that {@link #mustStop} comes first. */
    final boolean isTimeToLook() {
        return --countdown < 0;
    }

    /** Looks at the meter and at the wish for a pause, and begins the next batch. */
    final boolean mustStop() {
        meter.count(batch);
        boolean spent = meter.poll();
        paused = !spent && pause != null && pause.getAsBoolean();
        beginBatch();
        if (spent || paused) {
            verdict = Verdict.UNKNOWN;
        }
        return spent || paused;
    }

    private void beginBatch() {
        batch = (int) Math.min(nodesPerLook, meter.allowance());
        countdown = batch;
    }

    /** Takes the walk that the kernel has reached; returns true, since that ends the search. */
    final boolean report() {
        write(walk);
        verdict = Verdict.YES;
        return true;
    }

    /** The meter's nodes, with those not yet passed on to it. */
    final long nodes() {
        return meter.nodes() + batch - countdown;
    }
}
