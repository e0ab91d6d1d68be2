package dev.tempter.internal.sweep.wide;

import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.sweep.Frontier;
import dev.tempter.internal.sweep.order.JunctionGraph;
import dev.tempter.internal.sweep.order.VertexOrder;
import dev.tempter.internal.work.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a wide sweep needs to know about taking one vertex. Counts are of the even cells used so far. */
final class VertexPlan {
    private final int vertex;
    private final boolean terminal;

    // The slots of the edges from vertices already taken, and those given to the other edges.
    private final int[] incoming;
    private final int[] outgoing;
    private final JunctionGraph.Edge[] edges;
    private final int[] gains = new int[2 * Frontier.USES_VERTEX];

    /** The slots that have an edge after the step, as in {@link Frontier#occupied}. */
    final long live;

    // The counts that the first and the last element of a value stand for after the step.
    final int least;
    final int most;

    // As they stand after the step.
    private final long evenSlots;
    private final int endsLead;
    private final int leastOdd;

    private VertexPlan(Planner planner, int vertex) {
        this.vertex = vertex;
        JunctionGraph graph = planner.graph;
        int weight = planner.window.weight();
        terminal = graph.isTerminal(vertex);
        incoming = planner.arrive(vertex);
        edges = planner.onward.toArray(new JunctionGraph.Edge[0]);
        outgoing = planner.leave();
        gains[Frontier.USES_VERTEX] = weight * (~graph.cell(vertex) & 1);
        for (int used = 1; used < 1 << edges.length; used++) {
            gains[Frontier.USES_VERTEX | used] = gains[Frontier.USES_VERTEX | (used & (used - 1))]
                    + weight * edges[Integer.numberOfTrailingZeros(used)].even();
        }
        live = planner.live;
        evenSlots = planner.evenSlots;
        endsLead = planner.endsLead;
        least = Math.max(0, planner.window.leastEven() - planner.evenAhead);
        most = Math.min(planner.window.mostEven(), planner.evenBehind);
        leastOdd = planner.window.leastOdd() - planner.oddAhead;
    }

    /** The steps of a sweep for the walks in a window; null if the meter stopped. */
    static VertexPlan @Nullable [] plan(JunctionGraph graph, VertexOrder order, Window window, Meter meter) {
        Planner planner = new Planner(graph, window);
        VertexPlan[] steps = new VertexPlan[graph.size()];
        for (int index = 0; index < steps.length; index++) {
            if (index % JunctionGraph.POLL_VERTICES == JunctionGraph.POLL_VERTICES - 1 && meter.poll()) {
                return null;
            }
            steps[index] = new VertexPlan(planner, order.vertices()[index]);
        }
        return steps;
    }

    /** The elements that a row needs, to hold the counts in play after any step. */
    static int elements(VertexPlan[] steps) {
        int elements = 1;
        for (VertexPlan step : steps) {
            elements = Math.max(elements, step.most - step.least + 1);
        }
        return elements;
    }

    /** Works out the successors of a state; returns how many there are. */
    int expand(long low, long high, Frontier into) {
        return into.expand(low, high, terminal, incoming, outgoing);
    }

    /** A state has a successor for each new edge, or else one for each pair of them and one without any. */
    int mostSuccessors() {
        return 1 + outgoing.length * (outgoing.length - 1) / 2;
    }

    /** The slots whose edges end at this step. */
    long closed() {
        long closed = 0;
        for (int slot : incoming) {
            closed |= Frontier.bitOf(slot);
        }
        return closed;
    }

    /** The even cells that a {@link Frontier#choice} uses, whole corridors included. */
    int gain(int choice) {
        return gains[choice];
    }

    /** The least count with which a state can still finish: its loose ends tell how many odd cells go with it. */
    int leastFor(long occupied) {
        int evenLead = (2 * Long.bitCount(occupied & evenSlots) - Long.bitCount(occupied) + endsLead) >> 1;
        return Math.max(least, leastOdd + evenLead);
    }

    /** Adds the corridors that a choice uses to a walk. */
    void lay(int choice, JunctionGraph graph, Edges walk) {
        for (int edge = 0; edge < edges.length; edge++) {
            if ((choice >> edge & 1) != 0) {
                graph.lay(vertex, edges[edge], walk);
            }
        }
    }

    /** Deals out slots, and counts the cells on either side of the frontier. */
    private static final class Planner {
        private final JunctionGraph graph;
        private final Window window;
        private final int[] slotOf;
        private final boolean[] taken;
        private final List<JunctionGraph.Edge> onward = new ArrayList<>();
        private int slotsInUse;
        private long live;
        private long evenSlots;
        private int endsLead;
        private int evenBehind;
        private int evenAhead;
        private int oddAhead;

        Planner(JunctionGraph graph, Window window) {
            this.graph = graph;
            this.window = window;
            slotOf = new int[graph.edgeCount()];
            taken = new boolean[graph.size()];
            for (int vertex = 0; vertex < graph.size(); vertex++) {
                evenAhead += ~graph.cell(vertex) & 1;
                oddAhead += graph.cell(vertex) & 1;
                for (JunctionGraph.Edge edge : graph.edges(vertex)) {
                    evenAhead += edge.to() > vertex ? edge.even() : 0;
                    oddAhead += edge.to() > vertex ? edge.odd() : 0;
                }
            }
        }

        int[] arrive(int vertex) {
            int odd = graph.cell(vertex) & 1;
            pass(1 - odd, odd);
            endsLead += graph.isTerminal(vertex) ? 1 - 2 * odd : 0;
            taken[vertex] = true;
            int[] slots = new int[WideBoard.DIRECTIONS];
            int count = 0;
            onward.clear();
            for (JunctionGraph.Edge edge : graph.edges(vertex)) {
                if (taken[edge.to()]) {
                    int slot = slotOf[edge.id()];
                    slots[count++] = slot;
                    slotsInUse ^= 1 << slot;
                    live ^= Frontier.bitOf(slot);
                    evenSlots &= live;
                } else {
                    onward.add(edge);
                }
            }
            return Arrays.copyOf(slots, count);
        }

        int[] leave() {
            int[] slots = new int[onward.size()];
            for (int index = 0; index < slots.length; index++) {
                JunctionGraph.Edge edge = onward.get(index);
                int slot = Integer.numberOfTrailingZeros(~slotsInUse);
                slots[index] = slot;
                slotOf[edge.id()] = slot;
                slotsInUse |= 1 << slot;
                live |= Frontier.bitOf(slot);
                // The corridor is behind the frontier, so the edge comes out of the cell next to its far end.
                evenSlots |= (graph.cell(edge.to()) & 1) * Frontier.bitOf(slot);
                pass(edge.even(), edge.odd());
            }
            return slots;
        }

        private void pass(int even, int odd) {
            evenBehind += even;
            evenAhead -= even;
            oddAhead -= odd;
        }
    }
}
