package dev.tempter.internal.cover;

import dev.tempter.internal.bitboard.WideBoard;

/**
 * The graph whose perfect matchings are a board's <i>covers</i>: sets of edges that give start and door one edge each,
 * and every other cell two or none. A matching costs as much as it leaves cells out.
 *
 * <pre>
 *   seat           seat        A cell has two seats, and a port towards each open neighbour. An edge of the board
 *    |  \         /  |         that is not in the cover has its two ports matched to each other. Otherwise each
 *    1  port - port  1         port takes a seat. The seats of a cell with no edge are matched to each other, at a
 *    |  /         \  |         cost of 1. Start and door have one seat, so they cannot be left out.
 *   seat           seat
 * </pre>
 */
final class CoverGraph {
    private final WideBoard board;
    final Graph graph;
    final int cells;

    /** By cell, and by right or down: the arc between the ports of that edge. */
    private final int[] crossings;

    CoverGraph(WideBoard board) {
        this.board = board;
        cells = board.openCells();
        crossings = new int[2 * board.size()];
        int[] firstSeat = new int[board.size()];
        int vertices = 0;
        int edges = 0;
        for (int cell = 0; cell < board.size(); cell++) {
            if (board.isOpen(cell)) {
                firstSeat[cell] = vertices;
                vertices += isEnd(cell) ? 1 : 2;
                edges += Integer.bitCount(board.ways(cell) & 3);
            }
        }
        graph = new Graph(vertices + 2 * edges, cells + 5 * edges);
        for (int cell = 0; cell < board.size(); cell++) {
            if (!board.isOpen(cell)) {
                continue;
            }
            if (!isEnd(cell)) {
                graph.connect(firstSeat[cell], firstSeat[cell] + 1, 1);
            }
            for (int direction = WideBoard.RIGHT; direction <= WideBoard.DOWN; direction++) {
                int neighbour = cell + board.offset(direction);
                if (board.isOpen(neighbour)) {
                    seat(vertices, cell, firstSeat[cell]);
                    seat(vertices + 1, neighbour, firstSeat[neighbour]);
                    crossings[2 * cell + direction] = graph.connect(vertices, vertices + 1, 0);
                    vertices += 2;
                }
            }
        }
    }

    private void seat(int port, int cell, int firstSeat) {
        graph.connect(port, firstSeat, 0);
        if (!isEnd(cell)) {
            graph.connect(port, firstSeat + 1, 0);
        }
    }

    private boolean isEnd(int cell) {
        return cell == board.start() || cell == board.door();
    }

    /** The arc from a cell's port to that of its open neighbour. */
    int crossing(int cell, int direction) {
        return direction <= WideBoard.DOWN
                ? crossings[2 * cell + direction]
                : crossings[2 * (cell + board.offset(direction)) + (direction ^ 2)] ^ 1;
    }
}
