package dev.tempter.internal.cover;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.stretch.Loops;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.agrona.collections.IntArrayList;

/** Splices a cover's cycles into its walk where it can, and finds the {@link Island} of each that is left. */
final class Islands {
    /** The most unused cells that an island takes in at one place. */
    private static final int MAX_INLET = 64;

    private final WideBoard board;
    private final Edges edges;
    private final Loops loops;
    private final long[] inside;
    private final long[] tried;
    private final IntArrayList cells = new IntArrayList();

    Islands(WideBoard board) {
        this.board = board;
        edges = new Edges(board);
        loops = new Loops(board, edges);
        inside = Bits.create(board.size());
        tried = Bits.create(board.size());
    }

    /** Takes the cover that was just found; returns its walk once cycles are spliced in. */
    int[] splice(Cover cover) {
        cover.copyTo(edges);
        return loops.splice();
    }

    /** One for each cycle that was left. */
    List<Island> find() {
        return loops.loose().stream().map(this::around).toList();
    }

    private Island around(int[] cycle) {
        cells.clear();
        Arrays.fill(inside, 0);
        Arrays.fill(tried, 0);
        for (int cell : cycle) {
            cells.addInt(cell);
            Bits.set(inside, cell);
        }
        for (int cell : cycle) {
            for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
                tryInlet(cell + board.offset(direction));
            }
        }
        List<Integer> exits = new ArrayList<>();
        for (int index = 0; index < cells.size(); index++) {
            int cell = cells.getInt(index);
            for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
                int neighbour = cell + board.offset(direction);
                if (board.isOpen(neighbour) && !Bits.get(inside, neighbour)) {
                    exits.add(cell << 2 | direction);
                }
            }
        }
        return new Island(cells.toIntArray(), exits);
    }

    /** Takes in the unused cells around one, as far as that leaves the fewest exits. */
    private void tryInlet(int first) {
        int from = cells.size();
        int bestSize = from;
        enlist(first);
        for (int next = from, exitsGained = 0, best = 0; next < Math.min(cells.size(), from + MAX_INLET); next++) {
            int cell = cells.getInt(next);
            Bits.set(inside, cell);
            for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
                int neighbour = cell + board.offset(direction);
                exitsGained += Bits.get(inside, neighbour) ? -1 : board.isOpen(neighbour) ? 1 : 0;
                enlist(neighbour);
            }
            if (exitsGained <= best) {
                best = exitsGained;
                bestSize = next + 1;
            }
        }
        while (cells.size() > bestSize) {
            Bits.clear(inside, cells.popInt());
        }
    }

    private void enlist(int cell) {
        if (board.isOpen(cell) && edges.sides(cell) == 0 && !Bits.get(tried, cell)) {
            Bits.set(tried, cell);
            cells.addInt(cell);
        }
    }
}
