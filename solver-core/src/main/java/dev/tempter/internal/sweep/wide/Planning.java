package dev.tempter.internal.sweep.wide;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.sweep.order.Hopeless;
import dev.tempter.internal.sweep.order.JunctionGraph;
import dev.tempter.internal.sweep.order.OrderSearch;
import dev.tempter.internal.sweep.order.VertexOrder;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import org.jspecify.annotations.Nullable;

/** The graph and the order of one board's wide sweeps, found within the limits and the memory budget. */
final class Planning {
    /** Ordering may take about this share of the time that the sweep is expected to. */
    private static final double PLANNING_SHARE = 0.1;

    /** What one region of the order search costs, in states of a sweep, from all four corners. */
    private static final int STATES_PER_REGION = 60;

    private static final int FIRST_BEAM = 4;
    private static final int MAX_BEAM = 4096;

    /** Where this beam finds no order at all, a wider one will find none that a sweep can afford. */
    private static final int MAX_FRUITLESS_BEAM = 256;

    /** Beyond the first beam, which every graph gets. */
    private static final int MAX_REGIONS = 4 << 20;

    /** For a vertex's edges, and its regions in the order search or its {@link VertexPlan}. */
    private static final int BYTES_PER_VERTEX = 600;

    /** A graph that takes more than this is charged to the budget, and so is built anew for each use. */
    private static final int KEPT_BYTES = 4 << 20;

    /** A graph of more vertices is built only if patches of it are narrow. */
    private static final int PROBED_VERTICES = 100_000;

    private final WideBoard board;
    private final int mostVertices;
    private final long bytes;
    private @Nullable JunctionGraph keptGraph;
    private @Nullable VertexOrder order;
    private boolean hopeless;
    private int beam = FIRST_BEAM;

    Planning(WideBoard board) {
        this.board = board;
        mostVertices = JunctionGraph.mostVertices(board);
        bytes = (long) BYTES_PER_VERTEX * mostVertices + 2L * Integer.BYTES * board.size();
        if (bytes <= KEPT_BYTES) {
            keptGraph = build(new Meter(Limits.NONE));
        }
    }

    /** The best order so far. There is one once {@link #graph} has given a graph. */
    VertexOrder order() {
        return requireNonNull(order);
    }

    boolean isTooWide() {
        return hopeless || (order != null && order.width() > Frontier.SLOTS);
    }

    double cost() {
        return order == null || isTooWide() ? Double.POSITIVE_INFINITY : order.cost();
    }

    /** The graph, for as long as the lease lasts; null if the board is hopeless or the meter stopped. */
    @Nullable
    JunctionGraph graph(MemoryLease lease, ParallelFor threads, Meter meter) {
        if (order == null && mostVertices > PROBED_VERTICES && !hopeless) {
            hopeless = Hopeless.isWideAround(board, board.start(), threads, meter)
                    || Hopeless.isWideAround(board, board.door(), threads, meter);
        }
        if (keptGraph == null && !hopeless) {
            lease.take(bytes);
        }
        JunctionGraph graph = keptGraph != null || hopeless ? keptGraph : build(meter);
        return hopeless ? null : graph;
    }

    private @Nullable JunctionGraph build(Meter meter) {
        JunctionGraph graph = JunctionGraph.of(board, meter);
        if (graph != null && order == null) {
            hopeless = Hopeless.hasWideSquare(graph);
            order = hopeless ? null : VertexOrder.straight(graph);
        }
        return graph;
    }

    /** Looks for a better order, for as long as that is cheap beside the sweep and within so many states' work. */
    void improve(double maxEffort, MemoryLease lease, ParallelFor threads, Meter meter) {
        boolean worthAGraph = order == null ? mostVertices <= maxEffort : isWorthSearching(maxEffort);
        JunctionGraph graph = worthAGraph ? graph(lease, threads, meter) : null;
        while (graph != null && isWorthSearching(maxEffort) && !meter.poll()) {
            order = OrderSearch.improve(graph, order(), beam, threads, meter);
            beam *= 4;
        }
    }

    private boolean isWorthSearching(double maxEffort) {
        long regions = (long) beam * order().size();
        return beam <= (isTooWide() ? MAX_FRUITLESS_BEAM : MAX_BEAM)
                && (beam == FIRST_BEAM || regions <= MAX_REGIONS)
                && regions * STATES_PER_REGION <= Math.min(maxEffort, PLANNING_SHARE * order().cost());
    }
}
