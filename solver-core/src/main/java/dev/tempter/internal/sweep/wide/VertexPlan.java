package dev.tempter.internal.sweep.wide;

import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.sweep.Frontier;
import dev.tempter.internal.sweep.order.JunctionGraph;
import dev.tempter.internal.sweep.order.VertexOrder;
import dev.tempter.internal.work.Meter;
import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/** All that a wide sweep needs to know about taking one vertex. Counts are of the even cells used so far. */
final class VertexPlan {
    private final JunctionGraph graph;
    private final int[] gains = new int[2 * Frontier.USES_VERTEX];
    private int vertex;
    private boolean terminal;

    // The edges to vertices not yet taken, the slots given to them, and the slots of the other edges.
    private final List<JunctionGraph.Edge> onward = new ArrayList<>(WideBoard.DIRECTIONS);
    private int[] outgoing = {};
    private int[] incoming = {};

    /** The slots whose edges end at this step, and those that have an edge after it, as in {@link Frontier#occupied}. */
    long closed;

    long live;

    // The counts that the first and the last element of a value stand for, before the step and after it.
    int leastBefore;
    int mostBefore;
    int least;
    int most;

    // As they stand after the step.
    private long evenSlots;
    private int endsLead;
    private int evenBehind;
    private int evenAhead;
    private int oddAhead;
    private int leastOdd;

    /** Stands before the first step, with every cell ahead. */
    private VertexPlan(JunctionGraph graph) {
        this.graph = graph;
        for (int from = 0; from < graph.size(); from++) {
            evenAhead += ~graph.cell(from) & 1;
            oddAhead += graph.cell(from) & 1;
            for (JunctionGraph.Edge edge : graph.edges(from)) {
                evenAhead += edge.to() > from ? edge.even() : 0;
                oddAhead += edge.to() > from ? edge.odd() : 0;
            }
        }
    }

    /** @param slots by vertex and direction: one more than the slot of the edge that arrives there, once it has one */
    private VertexPlan(VertexPlan before, int vertex, Window window, byte[] slots) {
        this.vertex = vertex;
        graph = before.graph;
        terminal = graph.isTerminal(vertex);
        dealSlots(before, slots);
        int odd = graph.cell(vertex) & 1;
        int even = 1 - odd;
        endsLead = before.endsLead + (terminal ? even - odd : 0);
        gains[Frontier.USES_VERTEX] = window.weight() * even;
        for (int used = 1; used < 1 << onward.size(); used++) {
            gains[Frontier.USES_VERTEX | used] = gains[Frontier.USES_VERTEX | (used & (used - 1))]
                    + window.weight()
                            * onward.get(Integer.numberOfTrailingZeros(used)).even();
        }
        // The onward corridors are behind the frontier too.
        for (JunctionGraph.Edge edge : onward) {
            even += edge.even();
            odd += edge.odd();
        }
        evenBehind = before.evenBehind + even;
        evenAhead = before.evenAhead - even;
        oddAhead = before.oddAhead - odd;
        leastBefore = before.least;
        mostBefore = before.most;
        least = Math.max(0, window.leastEven() - evenAhead);
        most = Math.min(window.mostEven(), evenBehind);
        leastOdd = window.leastOdd() - oddAhead;
    }

    private void dealSlots(VertexPlan before, byte[] slots) {
        IntArrayList arriving = new IntArrayList();
        for (JunctionGraph.Edge edge : graph.edges(vertex)) {
            int slot = slots[WideBoard.DIRECTIONS * vertex + edge.direction()] - 1;
            if (slot < 0) {
                onward.add(edge);
            } else {
                arriving.addInt(slot);
                closed |= Frontier.bitOf(slot);
            }
        }
        incoming = arriving.toIntArray();
        live = before.live & ~closed;
        evenSlots = before.evenSlots & ~closed;
        outgoing = new int[onward.size()];
        for (int slot = 0, dealt = 0; dealt < outgoing.length; slot++) {
            if ((live & Frontier.bitOf(slot)) == 0) {
                JunctionGraph.Edge edge = onward.get(dealt);
                outgoing[dealt++] = slot;
                slots[WideBoard.DIRECTIONS * edge.to() + edge.back()] = (byte) (slot + 1);
                live |= Frontier.bitOf(slot);
                // The edge comes out of the cell next to its far end.
                evenSlots |= (graph.cell(edge.to()) & 1) * Frontier.bitOf(slot);
            }
        }
    }

    /** The steps of a sweep for the walks in a window; null if the meter stopped. */
    static VertexPlan @Nullable [] plan(JunctionGraph graph, VertexOrder order, Window window, Meter meter) {
        VertexPlan[] steps = new VertexPlan[graph.size()];
        byte[] slots = new byte[WideBoard.DIRECTIONS * graph.size()];
        for (int index = 0; index < steps.length; index++) {
            if (index % JunctionGraph.POLL_VERTICES == JunctionGraph.POLL_VERTICES - 1 && meter.poll()) {
                return null;
            }
            VertexPlan before = index == 0 ? new VertexPlan(graph) : steps[index - 1];
            steps[index] = new VertexPlan(before, order.vertices()[index], window, slots);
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
    void lay(int choice, Edges walk) {
        for (int edge = 0; edge < onward.size(); edge++) {
            if ((choice >> edge & 1) != 0) {
                graph.lay(vertex, onward.get(edge), walk);
            }
        }
    }
}
