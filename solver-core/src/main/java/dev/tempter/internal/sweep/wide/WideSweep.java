package dev.tempter.internal.sweep.wide;

import dev.tempter.internal.board.Bits;
import dev.tempter.internal.board.Lengths;
import dev.tempter.internal.board.WideBoard;
import dev.tempter.internal.sweep.order.JunctionGraph;
import dev.tempter.internal.sweep.order.OrderSearch;
import dev.tempter.internal.sweep.order.VertexOrder;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import dev.tempter.internal.work.Stop;
import java.math.BigInteger;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The sweep on a wide board. It follows the maze's shape, so its cost depends on the real frontier. */
public final class WideSweep {
    /** Ordering may take about this share of the time that the sweep is expected to. */
    private static final double PLANNING_SHARE = 0.1;

    /** What one region of the order search costs, in states of a sweep, from all four corners. */
    private static final int STATES_PER_REGION = 60;

    private static final int FIRST_BEAM = 4;
    private static final int MAX_BEAM = 4096;

    /** The order search copies a set of all vertices for each region, which rules it out for the largest graphs. */
    private static final int MAX_REGIONS = 4 << 20;

    private static final int MAX_VERTICES_TO_ORDER = 50_000;

    /**
     * The lengths found in a window.
     *
     * @param longest the cells of a walk of the greatest of them, if one was asked for
     */
    @SuppressWarnings("ArrayRecordComponent") // A walk can have a million cells.
    public record Found(Lengths lengths, int[] longest) {}

    private final JunctionGraph graph;
    private final MemoryBudget memory;

    /** A walk with k even cells has k + oddSurplus odd ones. */
    private final int oddSurplus;

    private VertexOrder order;
    private int beam = FIRST_BEAM;

    public WideSweep(WideBoard board, MemoryBudget memory) {
        this.graph = new JunctionGraph(board);
        this.memory = memory;
        oddSurplus = (board.start() & 1) + (board.door() & 1) - 1;
        order = VertexOrder.straight(graph);
    }

    /** Looks for a better order, for as long as that is cheap beside the sweep and within so many states' work. */
    public void plan(double maxEffort, ParallelFor threads, Meter meter) {
        for (; beam <= MAX_BEAM && graph.size() <= MAX_VERTICES_TO_ORDER && !meter.stopped(); beam *= 4) {
            long regions = (long) beam * graph.size();
            if (regions > MAX_REGIONS
                    || regions * STATES_PER_REGION > Math.min(maxEffort, PLANNING_SHARE * order.cost())) {
                return;
            }
            order = OrderSearch.improve(graph, order, beam, threads, meter);
        }
    }

    /** The states that a sweep is expected to extend if none is pruned; infinite if the frontier is too wide. */
    public double cost() {
        return order.width() > Frontier.SLOTS ? Double.POSITIVE_INFINITY : order.cost();
    }

    /** The lengths in a window that have a walk; null if the sweep is too wide, too large or stopped. */
    public @Nullable Found lengths(int least, int most, boolean wantWalk, ParallelFor threads, Meter meter) {
        if (order.width() > Frontier.SLOTS) {
            return null;
        }
        VertexPlan[] steps = steps(least, most);
        try (MemoryLease lease = new MemoryLease(memory)) {
            SweepRun sweep = new SweepRun(steps, StateValues.Exists.of(elements(steps)), lease);
            long[] row = sweep.run(wantWalk, threads, meter);
            Lengths.Builder builder = new Lengths.Builder();
            for (int element = Bits.next(row, 0); element >= 0; element = Bits.next(row, element + 1)) {
                builder.add(length(steps, element));
            }
            Lengths lengths = builder.build();
            int[] walk = wantWalk && !lengths.isEmpty() ? sweep.walk(graph, mostEven(lengths.max())) : new int[0];
            return meter.stopped() ? null : new Found(lengths, walk);
        } catch (MemoryLease.Exceeded overBudget) {
            return null;
        }
    }

    /** The number of walks of each length in a window that has any; null as for {@link #lengths}. */
    public @Nullable SortedMap<Integer, BigInteger> counts(int least, int most, ParallelFor threads, Meter meter) {
        if (order.width() > Frontier.SLOTS) {
            return null;
        }
        VertexPlan[] steps = steps(least, most);
        StateValues.Counts values = StateValues.Counts.of(elements(steps), graph.edgeCount() - graph.size() + 1);
        try (MemoryLease lease = new MemoryLease(memory)) {
            long[] row = new SweepRun(steps, values, lease).run(false, threads, meter);
            SortedMap<Integer, BigInteger> counts = new TreeMap<>();
            for (int element = 0; element < values.elements(); element++) {
                if (values.any(row, 0, element, element)) {
                    counts.put(length(steps, element), values.get(row, element));
                }
            }
            return meter.stopped() ? null : counts;
        } catch (MemoryLease.Exceeded overBudget) {
            return null;
        }
    }

    /** Why a sweep that was not stopped gave no result. */
    public Stop obstacle() {
        return order.width() > Frontier.SLOTS ? Stop.WIDTH : Stop.MEMORY;
    }

    private VertexPlan[] steps(int least, int most) {
        int leastEven = mostEven(least + 1);
        return VertexPlan.plan(graph, order, leastEven, mostEven(most), leastEven + oddSurplus);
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
