package dev.tempter.internal.sweep.order;

import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.sweep.Frontier;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.agrona.collections.LongHashSet;
import org.jspecify.annotations.Nullable;

/** A beam search for an order that follows the maze's shape: it grows a region, keeping those with the fewest ways out. */
public record OrderSearch(JunctionGraph graph, int beam) {
    /** A search is made from each corner of the board. */
    public static final int CORNERS = 4;

    private static final JunctionGraph.Edge[] NO_EXITS = {};

    /** A region, as the last vertex added to a smaller one. */
    private static final class Region {
        private final @Nullable Region smaller;
        private final int vertex;
        private final int width;
        private final double cost;
        private final long hash;

        /**
         * The edges that leave the region, which say all that is needed of its members. They are worked out only for the
         * regions that are kept, and dropped once those have been grown.
         */
        private JunctionGraph.Edge[] exits = NO_EXITS;

        Region(@Nullable Region smaller, int vertex, int width) {
            this.smaller = smaller;
            this.vertex = vertex;
            this.width = width;
            cost = (smaller == null ? 0 : smaller.cost) + VertexOrder.states(width);
            long mixed = (vertex + 1) * 0x9E3779B97F4A7C15L;
            hash = (smaller == null ? 0 : smaller.hash) + (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L;
        }
    }

    /** The cheapest of the given order and those found from the graph's corners with so wide a beam. */
    public VertexOrder improve(VertexOrder known, ParallelFor threads, Meter meter) {
        VertexOrder[] found = new VertexOrder[CORNERS];
        threads.forEach(
                found.length, meter, (corner, own) -> found[corner] = own.poll() ? known : grow(corner, known, own));
        VertexOrder best = known;
        for (VertexOrder order : found) {
            best = best.orCheaper(order);
        }
        return best;
    }

    private VertexOrder grow(int corner, VertexOrder known, Meter meter) {
        int first = nearest(corner);
        List<Region> regions = List.of(filledIn(new Region(null, first, graph.edges(first).length)));
        for (int size = 1; size < graph.size(); size++) {
            regions = larger(regions);
            if (regions.isEmpty() || meter.spend(regions.size())) {
                return known;
            }
        }
        int[] vertices = new int[graph.size()];
        int index = vertices.length;
        for (Region region = regions.get(0); region != null; region = region.smaller) {
            vertices[--index] = region.vertex;
        }
        return VertexOrder.eitherWay(graph, vertices);
    }

    private int nearest(int corner) {
        WideBoard board = graph.board();
        int target = board.at((corner & 1) * (board.rows() - 1), (corner >> 1) * (board.columns() - 1));
        return IntStream.range(0, graph.size())
                .boxed()
                .min(Comparator.comparingInt(vertex -> board.manhattan(graph.cell(vertex), target)))
                .orElseThrow();
    }

    /** The regions come narrowest first and then cheapest first, and so do the larger ones. */
    private List<Region> larger(List<Region> regions) {
        List<Region> candidates = new ArrayList<>();
        for (Region region : regions) {
            addCandidates(region, candidates);
        }
        candidates.sort(OrderSearch::compare);
        List<Region> kept = new ArrayList<>();
        LongHashSet seen = new LongHashSet(2 * beam);
        for (int index = 0; index < candidates.size() && kept.size() < beam; index++) {
            if (seen.add(candidates.get(index).hash)) {
                kept.add(filledIn(candidates.get(index)));
            }
        }
        for (Region region : regions) {
            region.exits = NO_EXITS;
        }
        return kept;
    }

    private static int compare(Region one, Region other) {
        return one.width != other.width ? one.width - other.width : Double.compare(one.cost, other.cost);
    }

    /** A vertex that does not widen the frontier can never hurt, so if there is one it is the only candidate. */
    private void addCandidates(Region region, List<Region> candidates) {
        int before = candidates.size();
        for (JunctionGraph.Edge exit : region.exits) {
            int vertex = exit.to();
            int width = region.width + graph.edges(vertex).length;
            for (JunctionGraph.Edge other : region.exits) {
                width -= other.to() == vertex ? 2 : 0;
            }
            if (width <= region.width) {
                candidates.subList(before, candidates.size()).clear();
                candidates.add(new Region(region, vertex, width));
                return;
            }
            if (width <= Frontier.SLOTS) {
                candidates.add(new Region(region, vertex, width));
            }
        }
    }

    private Region filledIn(Region region) {
        JunctionGraph.Edge[] before = region.smaller == null ? NO_EXITS : region.smaller.exits;
        region.exits = new JunctionGraph.Edge[region.width];
        int count = 0;
        int inward = 0;
        for (JunctionGraph.Edge exit : before) {
            if (exit.to() == region.vertex) {
                inward |= 1 << exit.back();
            } else {
                region.exits[count++] = exit;
            }
        }
        for (JunctionGraph.Edge edge : graph.edges(region.vertex)) {
            if ((inward >> edge.direction() & 1) == 0) {
                region.exits[count++] = edge;
            }
        }
        return region;
    }
}
