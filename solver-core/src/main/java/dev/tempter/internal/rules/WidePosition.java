package dev.tempter.internal.rules;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.bitboard.WideGrid;
import dev.tempter.internal.work.Meter;
import java.util.Arrays;

/**
 * The usable cells of a wide board, head and door included, changed and restored in place; and the ways in which the rules
 * trim them. Cells are bits of a {@link WideGrid}. {@link WordRules} and {@link WordBlocks} say why each trim holds.
 *
 * <p>The <em>hull</em> is the walk so far, with all walls that are joined to it, even by a corner. A move can make a cell
 * the gate of a pocket only if the cell then touches the hull in two places, so few cells need a flood.
 */
final class WidePosition {
    private static final int CELLS = 0;
    private static final int HULL = 1;

    /** The gates that have been tested already. */
    private static final int TESTED = 2;

    final long[] cells;

    private final WideGrid grid;
    private final long[][] sets;
    private final long[] reached;
    private final long[] scratch;
    private final int door;

    /** For each change: the set and the word, and then the bits that flipped. */
    private long[] journal = new long[Long.SIZE];

    private int changes;

    WidePosition(WideGrid grid, WideBoard board) {
        this.grid = grid;
        cells = grid.emptySet();
        sets = new long[][] {cells, grid.emptySet(), grid.emptySet()};
        reached = grid.emptySet();
        scratch = grid.emptySet();
        door = grid.bit(board.door());
        System.arraycopy(board.open(), 0, cells, grid.first(), board.open().length);
    }

    int mark() {
        return changes;
    }

    void restore(int mark) {
        for (; changes > mark; changes -= 2) {
            int place = (int) journal[changes - 2];
            sets[place & 3][place >> 2] ^= journal[changes - 1];
        }
    }

    void drop(int cell) {
        flip(CELLS, cell >> 6, 1L << cell);
    }

    private void flip(int set, int word, long bits) {
        if (changes == journal.length) {
            journal = Arrays.copyOf(journal, 2 * changes);
        }
        sets[set][word] ^= bits;
        journal[changes++] = (long) word << 2 | set;
        journal[changes++] = bits;
    }

    /** The directions in which a cell has a usable neighbour, as bits. */
    int ways(int cell) {
        return (int) (Bits.bit(cells, cell + 1)
                | Bits.bit(cells, cell + grid.stride()) << 1
                | Bits.bit(cells, cell - 1) << 2
                | Bits.bit(cells, cell - grid.stride()) << 3);
    }

    /** Whether a cell's neighbours fall into separate groups, even when joined round its corners. */
    boolean divides(int cell) {
        int stride = grid.stride();
        int ways = ways(cell);
        int corners = (int) (Bits.bit(cells, cell + 1 + stride)
                | Bits.bit(cells, cell - 1 + stride) << 1
                | Bits.bit(cells, cell - 1 - stride) << 2
                | Bits.bit(cells, cell + 1 - stride) << 3);
        int joinedToNext = ways & corners & (ways >> 1 | ways << 3);
        return Integer.bitCount(ways) - Integer.bitCount(joinedToNext) > 1;
    }

    void dropDeadEnds(int head) {
        for (int word = grid.first(); word < grid.end(); ) {
            long ends = Bits.only(head, word) | Bits.only(door, word);
            long dead = cells[word] & ~grid.withTwoNeighboursIn(cells, word) & ~ends;
            if (dead != 0) {
                flip(CELLS, word, dead);
            }
            word = dead == 0 ? word + 1 : grid.before(word);
        }
    }

    /** Whether the head is more than so many steps from the door. */
    boolean isTooFar(int head, int steps) {
        long[] near = seeded(reached, door);
        long[] wider = scratch;
        for (int distance = 1; distance <= steps; distance++) {
            long gained = 0;
            for (int word = grid.first(); word < grid.end(); word++) {
                wider[word] = near[word] | (grid.neighbours(near, word) & cells[word]);
                gained |= wider[word] ^ near[word];
            }
            if (gained == 0 || Bits.get(wider, head)) {
                return gained == 0;
            }
            long[] older = near;
            near = wider;
            wider = older;
        }
        return true;
    }

    /** Keeps what the door reaches without passing through the head; returns whether that borders on the head. */
    boolean dropUnreached(int head) {
        keepReached(door, door, head);
        return ways(head) != 0;
    }

    /**
     * Drops the pockets behind new gates.
     *
     * @param anywhere whether to test the gates between other walls than the hull too, which no move changes
     */
    void dropPockets(int head, boolean anywhere, Meter meter) {
        growHull(head);
        long[] hull = sets[HULL];
        long[] walls = anywhere ? scratch : hull;
        for (int word = grid.first(); anywhere && word < grid.end(); word++) {
            walls[word] = ~cells[word] | Bits.only(head, word);
        }
        for (int word = grid.first(); word < grid.end(); word++) {
            long possible = (grid.withThreeNeighboursIn(cells, word) | Bits.only(door, word)) & cells[word];
            long gates = betweenTwo(walls, word) & possible & ~hull[word] & ~sets[TESTED][word];
            if (gates != 0) {
                flip(TESTED, word, anywhere ? gates & betweenTwo(hull, word) : gates);
            }
            for (; gates != 0 && (grid.end() < Long.SIZE || !meter.poll()); gates &= (gates - 1) & cells[word]) {
                int gate = word * Long.SIZE + Grid.index(gates);
                keepReached(head, gate == door ? head : door, gate);
            }
        }
    }

    private void growHull(int head) {
        long[] hull = sets[HULL];
        int stride = grid.stride();
        if (!Bits.get(hull, head)) {
            flip(HULL, head >> 6, 1L << head);
        }
        for (int word = grid.first(); word < grid.end(); ) {
            long diagonal = WideGrid.lower(hull, word, stride - 1)
                    | WideGrid.lower(hull, word, stride + 1)
                    | WideGrid.higher(hull, word, stride - 1)
                    | WideGrid.higher(hull, word, stride + 1);
            long walls = ~cells[word] & ~hull[word];
            long gained = (grid.neighbours(hull, word) | diagonal) & walls;
            if (gained != 0) {
                flip(HULL, word, gained | ((gained + walls) ^ walls) & walls);
            }
            word = gained == 0 ? word + 1 : grid.before(word);
        }
    }

    /** The cells that touch the walls in two places with an open side between each. */
    private long betweenTwo(long[] walls, int word) {
        int stride = grid.stride();
        long above = grid.down(walls, word);
        long below = grid.up(walls, word);
        long toLeft = grid.right(walls, word);
        long toRight = grid.left(walls, word);
        long aboveLeft = WideGrid.higher(walls, word, stride + 1) & ~above & ~toLeft;
        long aboveRight = WideGrid.higher(walls, word, stride - 1) & ~above & ~toRight;
        long belowLeft = WideGrid.lower(walls, word, stride - 1) & ~below & ~toLeft;
        long belowRight = WideGrid.lower(walls, word, stride + 1) & ~below & ~toRight;
        return Grid.inTwoOf(aboveLeft, aboveRight, belowLeft, belowRight)
                | ((above | below | toLeft | toRight) & (aboveLeft | aboveRight | belowLeft | belowRight))
                | (above & below & ~toLeft & ~toRight)
                | (toLeft & toRight & ~above & ~below);
    }

    /** Keeps one cell, and what two others reach without passing through it. */
    private void keepReached(int one, int other, int barrier) {
        Bits.set(seeded(reached, one), other);
        Bits.clear(cells, barrier);
        grid.flood(reached, cells, Math.min(one, other) >> 6, Math.max(one, other) >> 6);
        for (int word = grid.first(); word < grid.end(); word++) {
            if (cells[word] != reached[word]) {
                flip(CELLS, word, cells[word] ^ reached[word]);
            }
        }
        Bits.set(cells, barrier);
    }

    private long[] seeded(long[] set, int cell) {
        for (int word = grid.first(); word < grid.end(); word++) {
            set[word] = Bits.only(cell, word);
        }
        return set;
    }
}
