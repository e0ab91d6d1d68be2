package dev.tempter.internal.sweep;

import dev.tempter.internal.board.Bits;
import dev.tempter.internal.board.Lengths;
import dev.tempter.internal.board.WideBoard;
import dev.tempter.internal.work.Crew;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.Meter;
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

    private final Graph graph;
    private final MemoryBudget memory;

    /** A walk with k even cells has k + oddSurplus odd ones. */
    private final int oddSurplus;

    private Order order;
    private int beam = FIRST_BEAM;

    public WideSweep(WideBoard board, MemoryBudget memory) {
        this.graph = new Graph(board);
        this.memory = memory;
        oddSurplus = (board.start() & 1) + (board.door() & 1) - 1;
        order = Order.straight(graph);
    }

    /** Looks for a better order, for as long as that is cheap beside the sweep and within so many states' work. */
    public void plan(double maxEffort, Crew crew, Meter meter) {
        for (; beam <= MAX_BEAM && graph.size() <= MAX_VERTICES_TO_ORDER && !meter.stopped(); beam *= 4) {
            long regions = (long) beam * graph.size();
            if (regions > MAX_REGIONS
                    || regions * STATES_PER_REGION > Math.min(maxEffort, PLANNING_SHARE * order.cost())) {
                return;
            }
            order = OrderSearch.improve(graph, order, beam, crew, meter);
        }
    }

    /** The states that a sweep is expected to extend if none is pruned; infinite if the frontier is too wide. */
    public double cost() {
        return order.width() > Frontier.SLOTS ? Double.POSITIVE_INFINITY : order.cost();
    }

    /** The lengths in a window that have a walk; null if the sweep is too wide, too large or stopped. */
    public @Nullable Found lengths(int least, int most, boolean wantWalk, Crew crew, Meter meter) {
        if (order.width() > Frontier.SLOTS) {
            return null;
        }
        Step[] steps = steps(least, most);
        try (Lease lease = new Lease(memory)) {
            Pass pass = new Pass(steps, Values.Exists.of(elements(steps)), lease);
            long[] row = pass.run(wantWalk, crew, meter);
            Lengths.Builder builder = new Lengths.Builder();
            for (int element = Bits.next(row, 0); element >= 0; element = Bits.next(row, element + 1)) {
                builder.add(length(steps, element));
            }
            Lengths lengths = builder.build();
            int[] walk = wantWalk && !lengths.isEmpty() ? pass.walk(graph, mostEven(lengths.max())) : new int[0];
            return meter.stopped() ? null : new Found(lengths, walk);
        } catch (Lease.Exceeded overBudget) {
            return null;
        }
    }

    /** The number of walks of each length in a window that has any; null as for {@link #lengths}. */
    public @Nullable SortedMap<Integer, BigInteger> counts(int least, int most, Crew crew, Meter meter) {
        if (order.width() > Frontier.SLOTS) {
            return null;
        }
        Step[] steps = steps(least, most);
        Values.Counts values = Values.Counts.of(elements(steps), graph.edgeCount() - graph.size() + 1);
        try (Lease lease = new Lease(memory)) {
            long[] row = new Pass(steps, values, lease).run(false, crew, meter);
            SortedMap<Integer, BigInteger> counts = new TreeMap<>();
            for (int element = 0; element < values.elements(); element++) {
                if (values.any(row, 0, element, element)) {
                    counts.put(length(steps, element), values.get(row, element));
                }
            }
            return meter.stopped() ? null : counts;
        } catch (Lease.Exceeded overBudget) {
            return null;
        }
    }

    /** Why a sweep that was not stopped gave no result. */
    public Stop obstacle() {
        return order.width() > Frontier.SLOTS ? Stop.WIDTH : Stop.MEMORY;
    }

    private Step[] steps(int least, int most) {
        int leastEven = mostEven(least + 1);
        return Step.plan(graph, order, leastEven, mostEven(most), leastEven + oddSurplus);
    }

    /** The even cells of the longest walk of the right parity that has at most so many steps. */
    private int mostEven(int steps) {
        return (steps + 1 - oddSurplus) >> 1;
    }

    private int length(Step[] steps, int element) {
        return 2 * (steps[steps.length - 1].least() + element) + oddSurplus - 1;
    }

    private static int elements(Step[] steps) {
        int elements = 1;
        for (Step step : steps) {
            elements = Math.max(elements, step.most() - step.least() + 1);
        }
        return elements;
    }
}
