package dev.tempter.internal.cover;

import static dev.tempter.internal.cover.Graph.NONE;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.work.Meter;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The largest <i>cover</i> of a board: a set of edges that gives start and door one edge each, and every other cell two or
 * none. A walk from start to door is a cover with no cycle, so no walk that obeys the restrictions has more cells than the
 * largest cover that does. That is the whole argument for the bound.
 *
 * <p>Covers are the perfect matchings of this graph, and cost as much as they leave cells out:
 *
 * <pre>
 *   seat           seat        A cell has two seats, and a port towards each open neighbour. An edge of the board
 *    |  \         /  |         that is not in the cover has its two ports matched to each other. Otherwise each
 *    1  port - port  1         port takes a seat. The seats of a cell with no edge are matched to each other, at a
 *    |  /         \  |         cost of 1. Start and door have one seat, so they cannot be left out.
 *   seat           seat
 * </pre>
 *
 * A <i>dart</i> is an edge of the board with a direction, as four times its first cell plus that direction.
 */
final class Cover {
    /** A repair that rebuilds a blossom across the whole board takes about 20 writes for each cell. */
    private static final int WRITES_PER_CELL = 96;

    private static final int SPARE_WRITES = 32_768;

    /** The most that is held for each open cell: the graph, the matching and its forest, and the writes on record. */
    static final long BYTES_PER_CELL = 900 + 15 * WRITES_PER_CELL;

    /** A restriction removes some of its edges, so it is the matching that explains and undoes restrictions. */
    final Matching matching;

    private final WideBoard board;
    private final int cells;
    private final Graph graph;

    /** By dart: the arc from its first cell's port to that of the other, or none. */
    private final int[] crossings;

    /** Starts from a walk: the longer, the less is left to do. */
    Cover(WideBoard board, int[] walk) {
        this.board = board;
        cells = board.openCells();
        // A grid has fewer than two edges for each cell, and each of them brings two ports and five edges here.
        graph = new Graph(6 * cells, 11 * cells);
        crossings = new int[WideBoard.DIRECTIONS * board.size()];
        Arrays.fill(crossings, NONE);
        int[] firstSeat = new int[board.size()];
        for (int cell = 0; cell < board.size(); cell++) {
            if (board.isOpen(cell)) {
                addCell(cell, firstSeat);
            }
        }
        matching = new Matching(graph, WRITES_PER_CELL * cells + SPARE_WRITES);
        suggest(walk);
    }

    /** Adds a cell's seats, and its edges to the cells before it. */
    private void addCell(int cell, int[] firstSeat) {
        firstSeat[cell] = graph.addVertex();
        if (!isEnd(cell)) {
            graph.connect(firstSeat[cell], graph.addVertex(), 1);
        }
        for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
            int neighbour = cell + board.offset(direction);
            if (neighbour < cell && board.isOpen(neighbour)) {
                int crossing = graph.connect(addPort(cell, firstSeat), addPort(neighbour, firstSeat), 0);
                crossings[cell << 2 | direction] = crossing;
                crossings[neighbour << 2 | (direction ^ 2)] = crossing ^ 1;
            }
        }
    }

    private int addPort(int cell, int[] firstSeat) {
        int port = graph.addVertex();
        graph.connect(port, firstSeat[cell], 0);
        if (!isEnd(cell)) {
            graph.connect(port, firstSeat[cell] + 1, 0);
        }
        return port;
    }

    private boolean isEnd(int cell) {
        return cell == board.start() || cell == board.door();
    }

    /** A port's crossing was connected last, so its arcs to the seats are those that follow. */
    private void forEachArcToSeat(int dart, IntConsumer action) {
        for (int arc = graph.nextArc(crossings[dart]); arc != NONE; arc = graph.nextArc(arc)) {
            action.accept(arc);
        }
    }

    private void suggest(int[] walk) {
        Edges edges = new Edges(board);
        edges.lay(walk);
        for (int dart = 0; dart < crossings.length; dart++) {
            if (edges.has(dart >> 2, dart & 3)) {
                forEachArcToSeat(dart, matching::suggest);
            } else if (crossings[dart] != NONE) {
                matching.suggest(crossings[dart]);
            }
        }
    }

    /** Finds the largest cover, or refutes that one has so many edges. */
    Verdict solve(int leastSteps, Meter meter) {
        return matching.solve(cells - 1 - leastSteps, meter);
    }

    /** No walk that obeys the restrictions is longer, even if the last solution was cut short. */
    int bound() {
        int steps = cells - 1 - matching.lowerBound();
        return steps - ((steps ^ board.start() ^ board.door()) & 1);
    }

    /** Makes the edges those of the cover that was just found. */
    void copyTo(Edges edges) {
        for (int cell = 0; cell < board.size(); cell++) {
            for (int direction = WideBoard.RIGHT; direction <= WideBoard.DOWN; direction++) {
                int crossing = crossings[cell << 2 | direction];
                if (crossing != NONE && edges.has(cell, direction) == matching.has(crossing)) {
                    edges.toggle(cell, direction);
                }
            }
        }
    }

    void require(int dart) {
        matching.remove(crossings[dart]);
    }

    void forbid(int dart) {
        forEachArcToSeat(dart, matching::remove);
    }

    void leaveOut(int cell) {
        for (int ways = board.ways(cell); ways != 0; ways &= ways - 1) {
            forbid(cell << 2 | Integer.numberOfTrailingZeros(ways));
        }
    }
}
