package dev.tempter.internal.sweep.order;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.sweep.Frontier;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import org.agrona.collections.IntArrayList;

/** Cheap signs that a board is too wide to sweep. A board is at least as wide as any part of it. */
public final class Hopeless {
    /** A patch of so many cells is far wider than a sweep can be, unless its walls make it narrow. */
    private static final int PATCH_CELLS = 8192;

    private static final int PATCH_BEAM = 16;

    private Hopeless() {}

    /** Whether the graph holds an open square so large that every order has too wide a frontier across it. */
    public static boolean hasWideSquare(JunctionGraph graph) {
        int side = Frontier.SLOTS;
        if (graph.size() < side * side) {
            return false;
        }
        WideBoard board = graph.board();
        long[] corners = Bits.create(board.size());
        for (int vertex = 0; vertex < graph.size(); vertex++) {
            Bits.set(corners, graph.cell(vertex));
        }
        for (int covered = 1; covered < side; covered *= 2) {
            int further = Math.min(covered, side - covered);
            keepIfAlsoAt(corners, further * board.offset(WideBoard.RIGHT));
            keepIfAlsoAt(corners, further * board.stride());
        }
        return Bits.next(corners, 0) >= 0;
    }

    private static void keepIfAlsoAt(long[] cells, int offset) {
        for (int word = 0; word < cells.length; word++) {
            cells[word] &= Bits.wordAt(cells, word * Long.SIZE + offset);
        }
    }

    /** Whether no narrow order is found even for the cells nearest to one cell. This spares building a huge graph. */
    public static boolean isWideAround(WideBoard board, int centre, ParallelFor threads, Meter meter) {
        JunctionGraph graph = JunctionGraph.of(board.crop(patch(board, centre), centre, centre), meter);
        return graph != null
                && (hasWideSquare(graph)
                        || new OrderSearch(graph, PATCH_BEAM)
                                        .improve(VertexOrder.straight(graph), threads, meter)
                                        .width()
                                > Frontier.SLOTS)
                && !meter.isSpent();
    }

    /** The cells nearest to one, in the order of their distance. */
    private static int[] patch(WideBoard board, int centre) {
        long[] unseen = board.copyOfOpen();
        IntArrayList cells = new IntArrayList();
        cells.addInt(centre);
        Bits.clear(unseen, centre);
        for (int head = 0; head < cells.size() && cells.size() < PATCH_CELLS; head++) {
            for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
                int neighbour = cells.getInt(head) + board.offset(direction);
                if (Bits.get(unseen, neighbour)) {
                    Bits.clear(unseen, neighbour);
                    cells.addInt(neighbour);
                }
            }
        }
        return cells.toIntArray();
    }
}
