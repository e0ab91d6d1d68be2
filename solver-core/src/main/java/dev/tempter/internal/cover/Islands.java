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
    private final int[] strand;
    private final long[] done;
    private final long[] inside;
    private final long[] tried;
    private final IntArrayList cells = new IntArrayList();
    private final IntArrayList exits = new IntArrayList();

    Islands(WideBoard board) {
        this.board = board;
        edges = new Edges(board);
        loops = new Loops(board, edges);
        strand = new int[board.openCells()];
        done = Bits.create(board.size());
        inside = Bits.create(board.size());
        tried = Bits.create(board.size());
    }

    /** Takes the cover that was just found; returns the steps of its walk once cycles are spliced in. */
    int splice(Cover cover) {
        cover.copyTo(edges);
        loops.splice();
        Arrays.fill(done, 0);
        return follow(board.start()) - 1;
    }

    int[] walk() {
        return Arrays.copyOf(strand, edges.follow(board.start(), strand));
    }

    /** One for each cycle that was left. */
    List<Island> find() {
        List<Island> islands = new ArrayList<>();
        for (int cell = 0; cell < board.size(); cell++) {
            if (edges.sides(cell) != 0 && !Bits.get(done, cell)) {
                islands.add(around(follow(cell)));
            }
        }
        return islands;
    }

    private int follow(int from) {
        int size = edges.follow(from, strand);
        for (int index = 0; index < size; index++) {
            Bits.set(done, strand[index]);
        }
        return size;
    }

    private Island around(int cycleSize) {
        cells.clear();
        exits.clear();
        Arrays.fill(inside, 0);
        Arrays.fill(tried, 0);
        for (int index = 0; index < cycleSize; index++) {
            cells.addInt(strand[index]);
            Bits.set(inside, strand[index]);
        }
        for (int index = 0; index < cycleSize; index++) {
            for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
                tryInlet(strand[index] + board.offset(direction));
            }
        }
        for (int index = 0; index < cells.size(); index++) {
            int cell = cells.getInt(index);
            for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
                int neighbour = cell + board.offset(direction);
                if (board.isOpen(neighbour) && !Bits.get(inside, neighbour)) {
                    exits.addInt(cell << 2 | direction);
                }
            }
        }
        return new Island(cells.toIntArray(), exits.toIntArray());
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
