package dev.tempter.internal.sweep.wide;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.sweep.Frontier;
import dev.tempter.internal.sweep.Limbs;
import dev.tempter.internal.sweep.Numbering;
import dev.tempter.internal.sweep.order.Hopeless;
import dev.tempter.internal.sweep.order.JunctionGraph;
import dev.tempter.internal.sweep.order.OrderSearch;
import dev.tempter.internal.sweep.order.VertexOrder;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The sweep on a wide board. It follows the maze's shape, so its cost depends on the real frontier. Between runs it keeps only
 * the best order so far: the graph is large, and quickly built again.
 */
public final class WideSweep {
    private static final int FIRST_BEAM = 4;
    private static final int MAX_BEAM = 4096;

    /** Where this beam finds no order at all, a wider one will find none that a sweep can afford. */
    private static final int MAX_FRUITLESS_BEAM = 256;

    /** For each corner, beyond the first beam, which every graph gets. */
    private static final int MAX_REGIONS = 4 << 20;

    /** For a vertex's edges, and its regions in the order search or its {@link VertexPlan}. */
    private static final long BYTES_PER_VERTEX = 600;

    /** A graph of so few vertices takes a millisecond or two, and is looked at without waiting for a turn. */
    private static final int FEW_VERTICES = 5000;

    /** A graph of more vertices is built only if patches of it are narrow. */
    private static final int PROBED_VERTICES = 100_000;

    /**
     * The lengths found in a window.
     *
     * @param longest the cells of a walk of the greatest of them, if one was asked for
     */
    @SuppressWarnings("ArrayRecordComponent") // A walk can have a million cells.
    public record Found(Lengths lengths, int[] longest) {}

    private final WideBoard board;
    private final int mostVertices;
    private @Nullable VertexOrder order;
    private boolean hopeless;
    private int beam = FIRST_BEAM;
    private int cycles;

    /** Quick on any board: a large one is looked at only by the methods that take a meter. */
    public WideSweep(WideBoard board) {
        this.board = board;
        mostVertices = JunctionGraph.mostVertices(board);
        if (mostVertices <= FEW_VERTICES && board.size() <= PROBED_VERTICES) {
            build(new Meter(Limits.NONE));
        }
    }

    /** The states that a sweep extends if none is pruned. Before the first look at the board, it is the least there can be. */
    public double states() {
        if (isTooWide()) {
            return Double.POSITIVE_INFINITY;
        }
        return order == null ? mostVertices : order.cost();
    }

    /** Edge sets with the same odd vertices differ by cycles, so c independent cycles allow at most 2^c ways. */
    public int wordsPerCount() {
        return cycles / Limbs.BITS + 1;
    }

    private boolean isTooWide() {
        return hopeless || (order != null && order.width() > Frontier.SLOTS);
    }

    /** The most nodes that {@link #improveOrder} takes next. */
    public long regionsOfNextSearch() {
        return (long) OrderSearch.CORNERS * beam * (order == null ? mostVertices : order.vertices().length);
    }

    /** Searches for a better order, with a wider beam each time; returns whether another search is worth making. */
    public boolean improveOrder(MemoryLease lease, ParallelFor threads, Meter meter) {
        JunctionGraph graph = graph(lease, threads, meter);
        if (graph != null) {
            order = new OrderSearch(graph, beam).improve(requireNonNull(order), threads, meter);
            beam *= 4;
        }
        return !hopeless
                && beam <= (isTooWide() ? MAX_FRUITLESS_BEAM : MAX_BEAM)
                && regionsOfNextSearch() <= (long) OrderSearch.CORNERS * MAX_REGIONS;
    }

    /** Null if the board is hopeless or the meter said stop. Otherwise there is an order too. */
    private @Nullable JunctionGraph graph(MemoryLease lease, ParallelFor threads, Meter meter) {
        if (order == null && mostVertices > PROBED_VERTICES && !hopeless) {
            hopeless = Hopeless.isWideAround(board, board.start(), threads, meter)
                    || Hopeless.isWideAround(board, board.door(), threads, meter);
        }
        if (hopeless || meter.poll()) {
            return null;
        }
        lease.take(BYTES_PER_VERTEX * mostVertices + 2L * Integer.BYTES * board.size());
        return build(meter);
    }

    private @Nullable JunctionGraph build(Meter meter) {
        JunctionGraph graph = JunctionGraph.of(board, meter);
        if (graph != null && order == null) {
            hopeless = Hopeless.hasWideSquare(graph);
            order = VertexOrder.straight(graph);
            cycles = graph.cycles();
        }
        return hopeless ? null : graph;
    }

    /** The lengths in a window that have a walk; null if no order is narrow enough yet, or the meter said stop. */
    public @Nullable Found lengths(
            int least, int most, boolean wantWalk, MemoryLease lease, ParallelFor threads, Meter meter) {
        Window window = Window.of(board, least, most);
        VertexPlan[] steps = plan(window, lease, threads, meter);
        if (steps == null) {
            return null;
        }
        SweepRun sweep = new SweepRun(steps, StateValues.Exists.of(VertexPlan.elements(steps)), lease);
        long[] row = sweep.run(wantWalk, threads, meter);
        BitSet found = new BitSet();
        for (int element = Bits.next(row, 0); element >= 0; element = Bits.next(row, element + 1)) {
            found.set(window.length(element));
        }
        Lengths lengths = new Lengths(found);
        int[] walk =
                wantWalk && !lengths.isEmpty() ? sweep.walk(board, window.evenCells(lengths.max()), meter) : new int[0];
        return meter.isSpent() ? null : new Found(lengths, walk);
    }

    /**
     * Counts the walks in a window; null as for {@link #lengths}.
     *
     * @param numbered whether to keep every layer, without which only the counts can be asked for
     */
    public @Nullable Numbering count(
            Window window, boolean numbered, MemoryLease lease, ParallelFor threads, Meter meter) {
        VertexPlan[] steps = plan(window, lease, threads, meter);
        if (steps == null) {
            return null;
        }
        StateValues.Counts values = new StateValues.Counts(VertexPlan.elements(steps), wordsPerCount());
        WalkIndex index = numbered ? new WalkIndex(board, steps, window) : null;
        long[] row = index != null
                ? index.build(values, lease, meter)
                : new SweepRun(steps, values, lease).run(false, threads, meter);
        return meter.isSpent() ? null : new Numbering(values.byLength(row, window), index);
    }

    private VertexPlan @Nullable [] plan(Window window, MemoryLease lease, ParallelFor threads, Meter meter) {
        JunctionGraph graph = isTooWide() ? null : graph(lease, threads, meter);
        return graph == null || isTooWide() ? null : VertexPlan.plan(graph, requireNonNull(order), window, meter);
    }
}
