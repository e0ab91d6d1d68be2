package dev.tempter.internal.cover;

import java.util.Arrays;

/** An undirected graph with small costs. Each edge is two arcs, {@code arc} and its reverse {@code arc ^ 1}. */
public final class Graph {
    public static final int NONE = -1;

    private final int[] firstArc;
    private final int[] nextArc;
    private final int[] head;
    private final byte[] cost;
    private int arcs;

    public Graph(int vertices, int maxEdges) {
        firstArc = new int[vertices];
        Arrays.fill(firstArc, NONE);
        nextArc = new int[2 * maxEdges];
        head = new int[2 * maxEdges];
        cost = new byte[maxEdges];
    }

    /** Adds an edge that costs from 0 to 127; returns its arc from the first vertex to the second. */
    public int connect(int from, int to, int price) {
        cost[arcs >> 1] = (byte) price;
        addArc(from, to);
        addArc(to, from);
        return arcs - 2;
    }

    private void addArc(int from, int to) {
        head[arcs] = to;
        nextArc[arcs] = firstArc[from];
        firstArc[from] = arcs++;
    }

    public int vertices() {
        return firstArc.length;
    }

    public int edges() {
        return arcs >> 1;
    }

    /** The first arc that leaves a vertex, or {@link #NONE}. */
    public int firstArc(int vertex) {
        return firstArc[vertex];
    }

    /** The next arc with the same tail, or {@link #NONE}. */
    public int nextArc(int arc) {
        return nextArc[arc];
    }

    public int head(int arc) {
        return head[arc];
    }

    public int tail(int arc) {
        return head[arc ^ 1];
    }

    public int cost(int arc) {
        return cost[arc >> 1];
    }
}
