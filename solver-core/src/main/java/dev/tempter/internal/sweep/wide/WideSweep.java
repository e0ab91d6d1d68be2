package dev.tempter.internal.sweep.wide;

import dev.tempter.Reason;
import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.sweep.order.JunctionGraph;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import java.math.BigInteger;
import java.util.SortedMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The sweep on a wide board. It follows the maze's shape, so its cost depends on the real frontier. */
public final class WideSweep {
    // For comparing with a dense sweep; picked on walled boards of sides 8 to 12, and on strips.
    private static final double NANOS_PER_STATE = 80;
    private static final double NANOS_PER_WORD = 5;

    /**
     * The lengths found in a window.
     *
     * @param longest the cells of a walk of the greatest of them, if one was asked for
     */
    @SuppressWarnings("ArrayRecordComponent") // A walk can have a million cells.
    public record Found(Lengths lengths, int[] longest) {}

    private final WideBoard board;
    private final Planning planning;
    private final MemoryBudget memory;

    /** Quick on any board: a large one is looked at only by the methods that take a meter. */
    public WideSweep(WideBoard board, MemoryBudget memory) {
        this.board = board;
        this.planning = new Planning(board);
        this.memory = memory;
    }

    /** Looks for a better order, for as long as that is cheap beside the sweep and within so many states' work. */
    public void plan(double maxEffort, ParallelFor threads, Meter meter) {
        withLease(lease -> {
            planning.improve(maxEffort, lease, threads, meter);
            return null;
        });
    }

    /** Likewise, but a passing lack of memory throws, and so cannot lead to another order. */
    public void plan(double maxEffort, MemoryLease lease, ParallelFor threads, Meter meter) {
        planning.improve(maxEffort, lease, threads, meter);
    }

    /** The states that a sweep is expected to extend if none is pruned; infinite if no order is known that is narrow enough. */
    public double cost() {
        return planning.cost();
    }

    /** The expected time on one thread, with so many words of counts for each state. */
    public double nanos(double words) {
        return cost() * (NANOS_PER_STATE + NANOS_PER_WORD * words);
    }

    /** The lengths in a window that have a walk; null if the sweep is too wide, too large or stopped. */
    public @Nullable Found lengths(int least, int most, boolean wantWalk, ParallelFor threads, Meter meter) {
        Window window = Window.of(board, least, most);
        return withLease(lease -> sweep(window, lease, threads, meter, (graph, steps) -> {
            SweepRun sweep = new SweepRun(steps, StateValues.Exists.of(VertexPlan.elements(steps)), lease);
            long[] row = sweep.run(wantWalk, threads, meter);
            Lengths.Builder builder = new Lengths.Builder();
            for (int element = Bits.next(row, 0); element >= 0; element = Bits.next(row, element + 1)) {
                builder.add(window.length(steps[steps.length - 1].least() + element));
            }
            Lengths lengths = builder.build();
            int[] walk = wantWalk && !lengths.isEmpty()
                    ? sweep.walk(graph, window.evenCells(lengths.max()), meter)
                    : new int[0];
            return new Found(lengths, walk);
        }));
    }

    /**
     * The number of walks of each length in a window that has any; null as for {@link #lengths}.
     *
     * @param byLength false for just the total of all walks, under 0
     */
    public @Nullable SortedMap<Integer, BigInteger> counts(
            int least, int most, boolean byLength, ParallelFor threads, Meter meter) {
        Window window = byLength ? Window.of(board, least, most) : Window.TOTAL;
        return withLease(lease -> sweep(window, lease, threads, meter, (graph, steps) -> {
            StateValues.Counts values = StateValues.Counts.of(graph, steps);
            long[] row = new SweepRun(steps, values, lease).run(false, threads, meter);
            return values.byLength(row, 0, window, steps[steps.length - 1].least());
        }));
    }

    /** Plans a sweep and numbers the walks in a window, in memory that the lease keeps; null as for {@link #lengths}. */
    public @Nullable Numbering index(int least, int most, MemoryLease lease, ParallelFor threads, Meter meter) {
        Window window = Window.of(board, least, most);
        try {
            // On the same lease: an order that gave way to a passing lack of memory would renumber the walks.
            planning.improve(Double.POSITIVE_INFINITY, lease, threads, meter);
            return sweep(
                    window, lease, threads, meter, (graph, steps) -> new WalkIndex(graph, steps, window, lease, meter));
        } catch (MemoryLease.Exceeded overBudget) {
            return null;
        }
    }

    /** Why a sweep that was not stopped gave no result. */
    public Reason obstacle() {
        return planning.isTooWide() ? Reason.WIDTH : Reason.MEMORY;
    }

    private <T> @Nullable T sweep(
            Window window,
            MemoryLease lease,
            ParallelFor threads,
            Meter meter,
            BiFunction<JunctionGraph, VertexPlan[], T> use) {
        JunctionGraph graph = planning.isTooWide() ? null : planning.graph(lease, threads, meter);
        if (graph == null || planning.isTooWide()) {
            return null;
        }
        VertexPlan[] steps = VertexPlan.plan(graph, planning.order(), window, meter);
        T result = steps == null ? null : use.apply(graph, steps);
        return meter.stopped() ? null : result;
    }

    private <T> @Nullable T withLease(Function<MemoryLease, @Nullable T> work) {
        try (MemoryLease lease = new MemoryLease(memory)) {
            return work.apply(lease);
        } catch (MemoryLease.Exceeded overBudget) {
            return null;
        }
    }
}
