package dev.tempter.internal.sweep.dense;

import dev.tempter.internal.work.Meter;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The counts of a dense sweep while so many terminals are behind the frontier, and the steps that update them in place.
 *
 * <p>Each column has one cell on the frontier. It is in the mask if it has one edge so far. Only the cell in hand can have
 * two, from above and from the left: it is then <em>full</em>, and those counts are kept apart, by the mask of the other
 * columns. Taking a cell decides its edge to the right. If that leaves it with one edge, the strand goes on down.
 *
 * <pre>
 *   edges of the cell and the next     without the edge     with it
 *                0 0                         0 0              1 1   a new strand
 *                0 1                         0 1              1 2
 *                1 0                         1 0              0 1
 *                1 1                         1 1              0 2   two strands join
 *                2 b                         0 b
 * </pre>
 *
 * A step reads and writes only masks that agree outside those two columns, so threads can share the others out.
 */
final class Table {
    private final Pairings pairings;
    private final int rows;

    /** By the number of ends, and the place among them. */
    private final Moves[][] atEdge;

    private final Moves[][] atTerminal;

    /** Rows of counts by pairing, made on first use. A mask's parity is fixed, so its lowest bit is not in the index. */
    private final long[] @Nullable [] plain;

    private final long[] @Nullable [] full;

    Table(Pairings pairings, int width, int rows) {
        this.pairings = pairings;
        this.rows = rows;
        atEdge = new Moves[width + 1][];
        atTerminal = new Moves[width + 1][];
        plain = new long[1 << width - 1][];
        full = new long[(plain.length + 1) / 2][];
    }

    /** The memory of such a table, if its masks keep within a span of columns. */
    static double bytes(Pairings pairings, int width, int rows, int span) {
        double moves = 0;
        for (int ends = 0; ends <= span; ends++) {
            moves += (double) ends * pairings.size(ends);
        }
        double counts = rows * (pairings.states(span) + pairings.states(span - 1));
        int bytesPerMove = 32;
        int bytesPerHeader = 16;
        return Long.BYTES * counts + bytesPerMove * moves + (bytesPerHeader << span) + (Integer.BYTES << width);
    }

    void prepareEdges(int ends, Meter meter) {
        atEdge[ends] = Moves.atEdge(pairings, ends, meter);
    }

    void prepareTerminal(Table before, int ends, Meter meter) {
        atTerminal[ends] = Moves.atTerminal(before.pairings, pairings, ends, meter);
    }

    /** The counts of a mask; those of the empty one are the complete walks, or at first the empty one. */
    long[] plain(int mask) {
        return counts(plain, mask);
    }

    private long[] full(int mask, Cell cell) {
        return counts(full, cell.cutFrom(mask));
    }

    private long[] counts(long[] @Nullable [] byMask, int mask) {
        long[] counts = byMask[mask >>> 1];
        if (counts == null) {
            counts = new long[rows * pairings.size(Integer.bitCount(mask))];
            byMask[mask >>> 1] = counts;
        }
        return counts;
    }

    /** Clears one of so many equal shares of the masks. */
    void clear(int share, int shares) {
        for (long[] @Nullable [] byMask : List.of(plain, full)) {
            for (int index = share; index < byMask.length; index += shares) {
                long[] counts = byMask[index];
                if (counts != null) {
                    Arrays.fill(counts, 0);
                }
            }
        }
    }

    /** Takes over the counts that {@link #take} needs from the table before, as the terminal gets an edge from nowhere. */
    void enter(Table before, Cell cell, int mask, long modulus) {
        enterMask(before, cell, mask, modulus);
        if (cell.right() != 0) {
            enterMask(before, cell, mask | cell.right(), modulus);
        }
    }

    private void enterMask(Table before, Cell cell, int mask, long modulus) {
        Moves moves = atTerminal[Integer.bitCount(mask) + 1][cell.place(mask)];
        if (holds(mask)) {
            moves.finish().add(before.plain(mask | cell.bit()), full(mask, cell), cell, modulus);
        } else {
            moves.begin().add(before.plain(mask), plain(mask | cell.bit()), cell, modulus);
        }
    }

    /** Takes a cell, for the states with one mask of the columns that it does not touch; returns about how many counts. */
    int take(Cell cell, int mask, long modulus) {
        if (cell.right() == 0 && holds(mask)) {
            return settle(cell, mask, modulus);
        }
        if (cell.right() == 0) {
            return dropIfBarred(cell, plain(mask | cell.bit()));
        }
        return holds(mask) ? beginOrJoin(cell, mask, modulus) : moveStrand(cell, mask, modulus);
    }

    /** Ends come in pairs, apart from one for each terminal. */
    private boolean holds(int mask) {
        return (Integer.bitCount(mask) + pairings.terminals()) % 2 == 0;
    }

    private int beginOrJoin(Cell cell, int mask, long modulus) {
        Moves moves = atEdge[Integer.bitCount(mask) + 2][cell.place(mask)];
        long[] both = plain(mask | cell.touched());
        // A new strand is never joined to itself, so it does not matter that it is added first.
        moves.begin().add(plain(mask), both, cell, modulus);
        int work = settle(cell, mask, modulus);
        moves.finish().add(both, full(mask, cell), cell, modulus);
        return work + dropIfBarred(cell, both);
    }

    /** A cell that is left out and one that is full look the same from now on. */
    private int settle(Cell cell, int mask, long modulus) {
        long[] none = plain(mask);
        int size = pairings.size(Integer.bitCount(mask));
        int from = cell.firstRow() * size;
        int to = (cell.lastRow() + 1) * size;
        if (cell.counted()) {
            int landing = Math.max(from, size);
            System.arraycopy(none, landing - size, none, landing, to - landing);
            Arrays.fill(none, from, landing, 0);
        }
        drain(full(mask, cell), none, from, to, modulus);
        return to - from;
    }

    private int moveStrand(Cell cell, int mask, long modulus) {
        long[] here = plain(mask | cell.bit());
        long[] next = plain(mask | cell.right());
        long[] filled = full(mask | cell.right(), cell);
        int size = pairings.size(Integer.bitCount(mask) + 1);
        int from = cell.firstRow() * size;
        int to = (cell.lastRow() + 1) * size;
        if (cell.counted()) {
            moveAndCount(here, next, filled, from, to, size, modulus);
        } else {
            move(here, next, filled, from, to, modulus);
        }
        return dropIfBarred(cell, here) + dropIfBarred(cell, filled);
    }

    /** Forgets the counts in which the cell has one edge, if the way down is barred; returns how many there are. */
    private int dropIfBarred(Cell cell, long[] counts) {
        int size = rows == 1 ? counts.length : counts.length / rows;
        if (!cell.goesDown()) {
            Arrays.fill(counts, cell.firstRow() * size, (cell.lastRow() + 1) * size, 0);
        }
        return (cell.lastRow() + 1 - cell.firstRow()) * size;
    }

    // The JIT vectorises a loop over several arrays only if they all have the same index.

    private static void drain(long[] source, long[] target, int from, int to, long modulus) {
        for (int at = from; at < to; at++) {
            target[at] = Residues.add(target[at], source[at], modulus);
            source[at] = 0;
        }
    }

    private static void move(long[] here, long[] next, long[] filled, int from, int to, long modulus) {
        for (int at = from; at < to; at++) {
            long before = next[at];
            next[at] = Residues.add(before, Residues.add(here[at], filled[at], modulus), modulus);
            filled[at] = before;
        }
    }

    /** As {@link #move}, but what leaves the cell out comes from the row before. */
    private static void moveAndCount(
            long[] here, long[] next, long[] filled, int from, int to, int size, long modulus) {
        for (int at = to - 1; at >= from; at--) {
            long leftOut = at < size ? 0 : next[at - size];
            long sum = Residues.add(leftOut, Residues.add(here[at], filled[at], modulus), modulus);
            filled[at] = next[at];
            next[at] = sum;
        }
    }
}
