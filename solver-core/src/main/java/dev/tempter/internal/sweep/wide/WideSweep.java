package dev.tempter.internal.sweep.wide;

import dev.tempter.internal.board.Bits;
import dev.tempter.internal.board.Lengths;
import dev.tempter.internal.board.WideBoard;
import dev.tempter.internal.sweep.order.JunctionGraph;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import dev.tempter.internal.work.Stop;
import java.math.BigInteger;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The sweep on a wide board. It follows the maze's shape, so its cost depends on the real frontier. */
public final class WideSweep {

    /**
     * The lengths found in a window.
     *
     * @param longest the cells of a walk of the greatest of them, if one was asked for
     */
    @SuppressWarnings("ArrayRecordComponent") // A walk can have a million cells.
    public record Found(Lengths lengths, int[] longest) {}

    private final Planning planning;
    private final MemoryBudget memory;

    /** A walk with k even cells has k + oddSurplus odd ones. */
    private final int oddSurplus;

    /** Quick on any board: a large one is looked at only by the methods that take a meter. */
    public WideSweep(WideBoard board, MemoryBudget memory) {
        this.planning = new Planning(board);
        this.memory = memory;
        oddSurplus = (board.start() & 1) + (board.door() & 1) - 1;
    }

    /** Looks for a better order, for as long as that is cheap beside the sweep and within so many states' work. */
    public void plan(double maxEffort, ParallelFor threads, Meter meter) {
        withLease(meter, lease -> {
            planning.improve(maxEffort, lease, threads, meter);
            return null;
        });
    }

    /** The states that a sweep is expected to extend if none is pruned; infinite if no order is known that is narrow enough. */
    public double cost() {
        return planning.cost();
    }

    /** The lengths in a window that have a walk; null if the sweep is too wide, too large or stopped. */
    public @Nullable Found lengths(int least, int most, boolean wantWalk, ParallelFor threads, Meter meter) {
        return sweep(least, most, threads, meter, (graph, steps, lease) -> {
            SweepRun sweep = new SweepRun(steps, StateValues.Exists.of(elements(steps)), lease);
            long[] row = sweep.run(wantWalk, threads, meter);
            Lengths.Builder builder = new Lengths.Builder();
            for (int element = Bits.next(row, 0); element >= 0; element = Bits.next(row, element + 1)) {
                builder.add(length(steps, element));
            }
            Lengths lengths = builder.build();
            int[] walk =
                    wantWalk && !lengths.isEmpty() ? sweep.walk(graph, mostEven(lengths.max()), meter) : new int[0];
            return new Found(lengths, walk);
        });
    }

    /** The number of walks of each length in a window that has any; null as for {@link #lengths}. */
    public @Nullable SortedMap<Integer, BigInteger> counts(int least, int most, ParallelFor threads, Meter meter) {
        return sweep(least, most, threads, meter, (graph, steps, lease) -> {
            StateValues.Counts values = StateValues.Counts.of(elements(steps), graph.edgeCount() - graph.size() + 1);
            long[] row = new SweepRun(steps, values, lease).run(false, threads, meter);
            SortedMap<Integer, BigInteger> counts = new TreeMap<>();
            for (int element = 0; element < values.elements(); element++) {
                if (values.any(row, 0, element, element)) {
                    counts.put(length(steps, element), values.get(row, element));
                }
            }
            return counts;
        });
    }

    /** Why a sweep that was not stopped gave no result. */
    public Stop obstacle() {
        return planning.isTooWide() ? Stop.WIDTH : Stop.MEMORY;
    }

    private interface Use<T> {
        T apply(JunctionGraph graph, VertexPlan[] steps, MemoryLease lease);
    }

    private <T> @Nullable T sweep(int least, int most, ParallelFor threads, Meter meter, Use<T> use) {
        return withLease(meter, lease -> {
            JunctionGraph graph = planning.isTooWide() ? null : planning.graph(lease, threads, meter);
            if (graph == null || planning.isTooWide()) {
                return null;
            }
            int leastEven = mostEven(least + 1);
            VertexPlan[] steps =
                    VertexPlan.plan(graph, planning.order(), leastEven, mostEven(most), leastEven + oddSurplus, meter);
            return steps == null ? null : use.apply(graph, steps, lease);
        });
    }

    private <T> @Nullable T withLease(Meter meter, Function<MemoryLease, @Nullable T> work) {
        try (MemoryLease lease = new MemoryLease(memory)) {
            T result = work.apply(lease);
            return meter.stopped() ? null : result;
        } catch (MemoryLease.Exceeded overBudget) {
            return null;
        }
    }

    /** The even cells of the longest walk of the right parity that has at most so many steps. */
    private int mostEven(int steps) {
        return (steps + 1 - oddSurplus) >> 1;
    }

    private int length(VertexPlan[] steps, int element) {
        return 2 * (steps[steps.length - 1].least() + element) + oddSurplus - 1;
    }

    private static int elements(VertexPlan[] steps) {
        int elements = 1;
        for (VertexPlan step : steps) {
            elements = Math.max(elements, step.most() - step.least() + 1);
        }
        return elements;
    }
}
