package dev.tempter.internal.cover;

/** An undirected graph with small costs. Each edge is two arcs, {@code arc} and its reverse {@code arc ^ 1}. */
final class Graph {
    static final int NONE = -1;

    private final int[] firstArc;
    private final int[] nextArc;
    private final int[] head;
    private final byte[] cost;
    private int vertices;
    private int arcs;

    Graph(int maxVertices, int maxEdges) {
        firstArc = new int[maxVertices];
        nextArc = new int[2 * maxEdges];
        head = new int[2 * maxEdges];
        cost = new byte[maxEdges];
    }

    int addVertex() {
        firstArc[vertices] = NONE;
        return vertices++;
    }

    /** Adds an edge that costs from 0 to 127; returns its arc from the first vertex to the second. */
    int connect(int from, int to, int price) {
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

    int vertices() {
        return vertices;
    }

    int edges() {
        return arcs >> 1;
    }

    /** The first arc that leaves a vertex, or {@link #NONE}. */
    int firstArc(int vertex) {
        return firstArc[vertex];
    }

    /** The next arc with the same tail, or {@link #NONE}. */
    int nextArc(int arc) {
        return nextArc[arc];
    }

    int head(int arc) {
        return head[arc];
    }

    int tail(int arc) {
        return head[arc ^ 1];
    }

    int cost(int arc) {
        return cost[arc >> 1];
    }
}
