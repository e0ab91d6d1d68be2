package dev.tempter.internal.sweep.order;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.work.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/** What the start can reach of a wide board, with each corridor contracted to one edge between junctions. */
public final class JunctionGraph {
    public static final int START = 0;

    /** How often a pass over the vertices looks at the limits. */
    public static final int POLL_VERTICES = 4096;

    /**
     * A corridor, as seen from one end.
     *
     * @param direction the way that it leaves that end
     * @param back the way that it leaves the other
     * @param even the even cells between its ends
     * @param odd the odd ones
     */
    public record Edge(int to, int direction, int back, int even, int odd) {
        public int steps() {
            return even + odd + 1;
        }
    }

    private final WideBoard board;
    private final IntArrayList cells = new IntArrayList();
    private final List<Edge[]> edges = new ArrayList<>();
    private int edgeEnds;

    private JunctionGraph(WideBoard board) {
        this.board = board;
    }

    /** The graph of a board; null if the meter stopped. */
    public static @Nullable JunctionGraph of(WideBoard board, Meter meter) {
        JunctionGraph graph = new JunctionGraph(board);
        return graph.explore(meter) ? graph : null;
    }

    /** At least the size of the board's graph, found without building it: the cells that have not just two neighbours. */
    public static int mostVertices(WideBoard board) {
        long[] open = board.copyOfOpen();
        int stride = board.stride();
        int junctions = 2;
        for (int word = 0, first = 0; word < open.length; word++, first += Long.SIZE) {
            long left = Bits.wordAt(open, first - 1);
            long right = Bits.wordAt(open, first + 1);
            long up = Bits.wordAt(open, first - stride);
            long down = Bits.wordAt(open, first + stride);
            long exactlyTwo = ~(left ^ right ^ up ^ down) & (left | right | up | down) & ~(left & right & up & down);
            junctions += Long.bitCount(open[word] & ~exactlyTwo);
        }
        return junctions;
    }

    private boolean explore(Meter meter) {
        int[] vertexAt = new int[board.size()];
        Arrays.fill(vertexAt, -1);
        vertexAt[board.start()] = START;
        cells.addInt(board.start());
        for (int vertex = 0; vertex < cells.size(); vertex++) {
            if (vertex % POLL_VERTICES == POLL_VERTICES - 1 && meter.poll()) {
                return false;
            }
            Edge[] own = new Edge[WideBoard.DIRECTIONS];
            int degree = 0;
            for (int ways = board.ways(cell(vertex)); ways != 0; ways &= ways - 1) {
                Edge edge = follow(vertex, Integer.numberOfTrailingZeros(ways), vertexAt);
                // No walk can use a corridor that comes back to where it began.
                if (edge.to() != vertex) {
                    own[degree++] = edge;
                }
            }
            edges.add(Arrays.copyOf(own, degree));
            edgeEnds += degree;
        }
        return true;
    }

    private Edge follow(int vertex, int firstDirection, int[] vertexAt) {
        int direction = firstDirection;
        int cell = cell(vertex) + board.offset(direction);
        int inner = 0;
        int odd = 0;
        for (; !isJunction(cell); cell += board.offset(direction)) {
            inner++;
            odd += cell & 1;
            direction = onward(cell, direction);
        }
        if (vertexAt[cell] < 0) {
            vertexAt[cell] = cells.size();
            cells.addInt(cell);
        }
        return new Edge(vertexAt[cell], firstDirection, direction ^ 2, inner - odd, odd);
    }

    /** Adds the board's edges along a corridor to a set. */
    public void lay(int vertex, Edge edge, Edges target) {
        int direction = edge.direction();
        int cell = cell(vertex);
        for (int left = edge.steps(); left > 0; left--) {
            target.toggle(cell, direction);
            cell += board.offset(direction);
            direction = onward(cell, direction);
        }
    }

    private int onward(int cell, int arrivedBy) {
        return Integer.numberOfTrailingZeros(board.ways(cell) & ~(1 << (arrivedBy ^ 2)));
    }

    private boolean isJunction(int cell) {
        return cell == board.start() || cell == board.door() || Integer.bitCount(board.ways(cell)) != 2;
    }

    public WideBoard board() {
        return board;
    }

    public int size() {
        return cells.size();
    }

    /** How many independent cycles it has. */
    public int cycles() {
        return edgeEnds / 2 - size() + 1;
    }

    public int cell(int vertex) {
        return cells.getInt(vertex);
    }

    public Edge[] edges(int vertex) {
        return edges.get(vertex);
    }

    public boolean isTerminal(int vertex) {
        return vertex == START || cell(vertex) == board.door();
    }
}
