package dev.tempter.internal.rules;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import java.util.Arrays;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * A position on a wide board, changed and restored in place, and the rules that judge it. {@link WordRules} says why
 * each rule holds. The usable cells here include head and door.
 */
public final class WideRules {
    private static final long EVEN_CELLS = 0x5555555555555555L;

    private final WideBoard board;
    private final int on;
    private final Meter meter;
    private final Counters counters;
    private final long[] usable;
    private final long[] reached;
    private final int[] queue;
    private final IntArrayList dropped = new IntArrayList();
    private final @Nullable WideBlocks blocks;
    private final @Nullable WideDegrees degrees;

    public WideRules(WideBoard board, Techniques techniques, Meter meter) {
        this.board = board;
        this.on = techniques.mask();
        this.meter = meter;
        this.counters = meter.counters();
        usable = board.copyOfOpen();
        reached = new long[usable.length];
        queue = new int[board.openCells()];
        blocks = techniques.has(Technique.BLOCKS) ? new WideBlocks(board) : null;
        degrees = techniques.has(Technique.DEGREES) ? new WideDegrees(board) : null;
    }

    /** The usable cells, not to be changed. */
    public long[] usable() {
        return usable;
    }

    /** A point to which {@link #restore} can return. */
    public int mark() {
        return dropped.size();
    }

    public void drop(int cell) {
        Bits.clear(usable, cell);
        dropped.addInt(cell);
    }

    public void restore(int mark) {
        while (dropped.size() > mark) {
            Bits.set(usable, dropped.popInt());
        }
    }

    public boolean refutesByParity(int head, int steps) {
        return Technique.PARITY.in(on) && ((head ^ board.door() ^ steps) & 1) != 0;
    }

    /** The first rule that refutes the position, or null. Cells that no walk can use are dropped on the way. */
    public @Nullable Stage refute(int head, int steps) {
        if (Technique.MANHATTAN.in(on)
                && counters.call(Technique.MANHATTAN, board.manhattan(head, board.door()) > steps)) {
            return Technique.MANHATTAN;
        }
        if (Technique.COLOURS.in(on) && counters.call(Technique.COLOURS, mostSteps(head) < steps)) {
            return Technique.COLOURS;
        }
        if (Technique.DEAD_ENDS.in(on) && counters.call(Technique.DEAD_ENDS, dropDeadEnds(head) < steps)) {
            return Technique.DEAD_ENDS;
        }
        int distance = Technique.DISTANCE.in(on) || Technique.REACH.in(on) ? floodFromDoor(head) : 0;
        if (Technique.DISTANCE.in(on) && counters.call(Technique.DISTANCE, distance > steps)) {
            return Technique.DISTANCE;
        }
        if (Technique.REACH.in(on)
                && counters.call(Technique.REACH, distance == WideBoard.UNREACHED || dropUnreached(head) < steps)) {
            return Technique.REACH;
        }
        if (blocks != null
                && counters.call(Technique.BLOCKS, !blocks.find(usable, head) || dropPockets(blocks, head) < steps)) {
            return Technique.BLOCKS;
        }
        if (degrees != null && counters.call(Technique.DEGREES, degrees.mostSteps(usable, head, meter) < steps)) {
            return Technique.DEGREES;
        }
        return null;
    }

    private int mostSteps(int head) {
        return mostSteps(board, usable, head, Technique.COLOURS.in(on));
    }

    /** The most steps that some cells, head and door among them, allow by their number or by their colours. */
    public static int mostSteps(WideBoard board, long[] usable, int head, boolean byColours) {
        int all = Bits.count(usable);
        if (!byColours) {
            return all - 1;
        }
        long ownColour = EVEN_CELLS << (head & 1);
        int own = 0;
        for (long word : usable) {
            own += Long.bitCount(word & ownColour);
        }
        // Head and door are not inner cells: the head comes off its own colour, and the door off whichever it has.
        int doorIsOther = (head ^ board.door()) & 1;
        return WideDegrees.mostSteps(own - 2 + doorIsOther, all - own - doorIsOther);
    }

    /** Finds dead ends 64 cells at a time, and follows each back along its corridor; returns {@link #mostSteps}. */
    private int dropDeadEnds(int head) {
        int stride = board.offset(WideBoard.DOWN);
        for (int word = 0, first = 0; word < usable.length; word++, first += Long.SIZE) {
            long through = Grid.inTwoOf(
                    Bits.wordAt(usable, first - 1),
                    Bits.wordAt(usable, first + 1),
                    Bits.wordAt(usable, first - stride),
                    Bits.wordAt(usable, first + stride));
            for (long dead = usable[word] & ~through; dead != 0; dead &= dead - 1) {
                dropCorridor(first + Grid.index(dead), head);
            }
        }
        return mostSteps(head);
    }

    /** The directions in which a cell has a usable neighbour, as bits. */
    public int ways(int cell) {
        int ways = 0;
        for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
            ways |= Bits.get(usable, cell + board.offset(direction)) ? 1 << direction : 0;
        }
        return ways;
    }

    private void dropCorridor(int end, int head) {
        for (int cell = end; cell != head && cell != board.door() && Bits.get(usable, cell); ) {
            int ways = ways(cell);
            if (Integer.bitCount(ways) > 1) {
                return;
            }
            drop(cell);
            cell += ways == 0 ? 0 : board.offset(Integer.numberOfTrailingZeros(ways));
        }
    }

    /** Marks what the door reaches without passing through the head; returns the distance to the head. */
    private int floodFromDoor(int head) {
        Arrays.fill(reached, 0);
        Bits.set(reached, board.door());
        queue[0] = board.door();
        int toHead = WideBoard.UNREACHED;
        for (int next = 0, size = 1, layerEnd = 1, distance = 1; next < size; next++) {
            if (next == layerEnd) {
                layerEnd = size;
                distance++;
            }
            for (int direction = 0; direction < WideBoard.DIRECTIONS; direction++) {
                int neighbour = queue[next] + board.offset(direction);
                if (neighbour == head) {
                    toHead = Math.min(toHead, distance);
                } else if (Bits.get(usable, neighbour) && !Bits.get(reached, neighbour)) {
                    Bits.set(reached, neighbour);
                    queue[size++] = neighbour;
                }
            }
        }
        Bits.set(reached, head);
        return toHead;
    }

    private int dropUnreached(int head) {
        for (int word = 0; word < usable.length; word++) {
            for (long lost = usable[word] & ~reached[word]; lost != 0; lost &= lost - 1) {
                drop(word * Long.SIZE + Grid.index(lost));
            }
        }
        return mostSteps(head);
    }

    private int dropPockets(WideBlocks chain, int head) {
        for (int cell = Bits.next(usable, 0); cell >= 0; cell = Bits.next(usable, cell + 1)) {
            if (cell != head && chain.blockOf(cell) == WideBlocks.UNUSABLE) {
                drop(cell);
            }
        }
        return mostSteps(head);
    }
}
