package dev.tempter.internal.rules;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Colours;
import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.work.Meter;

/**
 * The {@code degrees} rule on a whole wide board. {@link WordDegrees} gives the argument. It goes cell by cell, since {@link WideFlow}
 * passes over the board for each edge that it gains, which takes hundreds of times as long at side 500.
 */
public final class WideDegrees {
    private static final int NO_PATH = -1;

    /** Only a search of more cells than this is worth a look at the clock. */
    private static final int LONG_SEARCH = 1024;

    private final WideBoard board;
    private final Edges chosen;
    private final long[] explored;
    private final byte[] cameBy;
    private final int[] queue;
    private int queued;
    private int uncounted;

    /** Starts from the edges of a walk: the longer, the less is left to do. */
    public WideDegrees(WideBoard board, int[] walk) {
        this.board = board;
        chosen = new Edges(board);
        chosen.lay(walk);
        explored = Bits.create(board.size());
        cameBy = new byte[board.size()];
        queue = new int[board.openCells()];
    }

    /** A bound on the steps from start to door. Trivial if the meter stops. */
    public int mostSteps(Meter meter) {
        int[] left = new int[2];
        for (int cell = 0; cell < board.size(); cell++) {
            if (board.isOpen(cell)) {
                left[cell & 1] += capacity(cell) - 1;
            }
        }
        for (int colour = 0; colour < 2; colour++) {
            if (!maximise(colour, meter)) {
                return board.openCells();
            }
            left[colour] -= cellsLeftOut(colour);
        }
        return Colours.mostSteps(left[board.start() & 1], left[~board.start() & 1]);
    }

    /** Gives the colour's cells all the edges that they can have. What a failed search explored stays marked. */
    private boolean maximise(int colour, Meter meter) {
        for (int cell = colour; cell < board.size(); cell += 2) {
            while (board.isOpen(cell) && shortfall(cell) > 0 && !Bits.get(explored, cell)) {
                int end = explore(cell);
                if (end != NO_PATH) {
                    augment(cell, end);
                }
                if (queued > LONG_SEARCH && isOutOfTime(meter)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A pass over the board is a node, as in a search. A flow on a huge board makes thousands, and must not overrun a turn. */
    private boolean isOutOfTime(Meter meter) {
        uncounted += queued;
        meter.count(uncounted / board.size());
        uncounted %= board.size();
        return meter.poll();
    }

    /** Searches out by unchosen edges and back by chosen ones, for a cell of the other colour that wants an edge. */
    private int explore(int source) {
        queued = 0;
        mark(source);
        for (int next = 0; next < queued; next++) {
            int cell = queue[next];
            boolean outward = ((cell ^ source) & 1) == 0;
            for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
                int neighbour = cell + board.offset(direction);
                if (chosen.has(cell, direction) != outward
                        && board.isOpen(neighbour)
                        && !Bits.get(explored, neighbour)) {
                    mark(neighbour);
                    cameBy[neighbour] = (byte) direction;
                    if (outward && shortfall(neighbour) > 0) {
                        return neighbour;
                    }
                }
            }
        }
        return NO_PATH;
    }

    private void mark(int cell) {
        Bits.set(explored, cell);
        queue[queued++] = cell;
    }

    private void augment(int source, int end) {
        for (int cell = end; cell != source; cell -= board.offset(cameBy[cell])) {
            chosen.toggle(cell, cameBy[cell] ^ 2);
        }
        for (int index = 0; index < queued; index++) {
            Bits.clear(explored, queue[index]);
        }
    }

    /** Unmarks the explored cells in connected groups, each of which loses half its shortfall, rounded up. */
    private int cellsLeftOut(int colour) {
        int leftOut = 0;
        for (int first = Bits.next(explored, 0); first >= 0; first = Bits.next(explored, first)) {
            int shortfall = 0;
            queue[0] = first;
            Bits.clear(explored, first);
            for (int next = 0, size = 1; next < size; next++) {
                shortfall += (queue[next] & 1) == colour ? shortfall(queue[next]) : 0;
                for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
                    int neighbour = queue[next] + board.offset(direction);
                    if (Bits.get(explored, neighbour)) {
                        Bits.clear(explored, neighbour);
                        queue[size++] = neighbour;
                    }
                }
            }
            leftOut += (shortfall + 1) / 2;
        }
        return leftOut;
    }

    private int capacity(int cell) {
        return cell == board.start() || cell == board.door() ? 1 : 2;
    }

    private int shortfall(int cell) {
        return capacity(cell) - chosen.degree(cell);
    }
}
