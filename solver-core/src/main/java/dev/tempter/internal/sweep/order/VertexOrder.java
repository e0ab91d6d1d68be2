package dev.tempter.internal.sweep.order;

import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;

/**
 * An order of a graph's vertices.
 *
 * @param width the edges of its widest frontier
 * @param cost the states that a sweep in this order is expected to extend, if none is pruned
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
public record VertexOrder(int[] vertices, int width, double cost) {
    /** About how the number of states grows with each edge of the frontier, in open boards and mazes alike. */
    private static final double GROWTH = 2.4;

    /** And how it grows with start and door behind the frontier: none, one or both. */
    private static final double[] BY_TERMINALS = {0.1, 0.3, 0.45};

    private static final double[] STATES = new double[Long.SIZE];

    static {
        for (int width = 0; width < STATES.length; width++) {
            STATES[width] = width == 0 ? 1 : STATES[width - 1] * GROWTH;
        }
    }

    private static VertexOrder of(JunctionGraph graph, int[] vertices) {
        boolean[] taken = new boolean[graph.size()];
        int frontier = 0;
        int widest = 0;
        int terminals = 0;
        double sum = 0;
        for (int vertex : vertices) {
            taken[vertex] = true;
            for (JunctionGraph.Edge edge : graph.edges(vertex)) {
                frontier += taken[edge.to()] ? -1 : 1;
            }
            terminals += graph.isTerminal(vertex) ? 1 : 0;
            widest = Math.max(widest, frontier);
            sum += 1 + states(frontier) * BY_TERMINALS[terminals];
        }
        return new VertexOrder(vertices, widest, sum);
    }

    public static double states(int width) {
        return STATES[Math.min(width, STATES.length - 1)];
    }

    /** The best of going row by row and column by column, from either end. */
    public static VertexOrder straight(JunctionGraph graph) {
        WideBoard board = graph.board();
        int[] vertexAt = new int[board.size()];
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            vertexAt[graph.cell(vertex)] = vertex + 1;
        }
        int[] byRows = new int[graph.size()];
        int[] byColumns = new int[graph.size()];
        for (int index = 0, inRows = 0, inColumns = 0; index < board.rows() * board.columns(); index++) {
            int across = vertexAt[board.at(index / board.columns(), index % board.columns())];
            int down = vertexAt[board.at(index % board.rows(), index / board.rows())];
            if (across > 0) {
                byRows[inRows++] = across - 1;
            }
            if (down > 0) {
                byColumns[inColumns++] = down - 1;
            }
        }
        return eitherWay(graph, byRows).orCheaper(eitherWay(graph, byColumns));
    }

    /** The frontiers are the same backwards, but start and door may come later. */
    public static VertexOrder eitherWay(JunctionGraph graph, int[] vertices) {
        return of(graph, vertices).orCheaper(of(graph, Walk.reversed(vertices)));
    }

    public VertexOrder orCheaper(VertexOrder other) {
        return other.cost < cost ? other : this;
    }
}
