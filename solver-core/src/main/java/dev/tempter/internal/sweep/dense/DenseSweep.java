package dev.tempter.internal.sweep.dense;

import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.sweep.EvenCells;
import dev.tempter.internal.sweep.Numbering;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import java.math.BigInteger;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A dense sweep of one board, with what it will cost: unlike a wide sweep's, that is known beforehand. */
public final class DenseSweep {
    // A node is the update of one count. These take as long as so many; picked on open boards of sides 8 to 19.
    private static final double NODES_PER_MASK = 36;
    private static final double NODES_PER_BYTE = 3;

    private final Scan scan;
    final Cell[] cells;
    final Pairings[] pairings;

    /** By the terminals behind the frontier, as the pairings are: the columns that masks can have. */
    private final int[] columns = new int[3];

    private final boolean byLength;
    private final long bytes;
    private final double cost;

    DenseSweep(Scan scan, int least, int most, boolean byLength) {
        this.scan = scan;
        this.byLength = byLength;
        int leastEven = Math.max(0, EvenCells.fewest(least, scan.oddSurplus()));
        int mostEven = EvenCells.most(most, scan.oddSurplus());
        // A window that the colours rule out would have no rows. It counts the walks with no even cell: none, likewise.
        cells = leastEven > Math.min(mostEven, scan.evenCells())
                ? scan.cells(0, 0, byLength)
                : scan.cells(leastEven, mostEven, byLength);
        pairings = new Pairings[] {
            new Pairings(width()),
            new Pairings(width(), scan.maxDepth(0)),
            new Pairings(width(), scan.maxDepth(0), scan.maxDepth(1))
        };

        double pass = 0;
        for (Cell cell : cells) {
            int frontier = cell.others() | cell.touched();
            columns[cell.terminalsBehind()] |= frontier;
            columns[cell.terminalsBehind() - (cell.terminal() ? 1 : 0)] |= frontier;
            pass += counts(cell) + NODES_PER_MASK * (1 << Integer.bitCount(cell.others()));
        }
        bytes = mostBytes();
        cost = pass * passes() + NODES_PER_BYTE * bytes;
    }

    /**
     * The quickest that fits a budget of bytes or, if none does, the smallest; null if the board is too wide.
     *
     * @param least with {@code most}, the window of lengths to count
     * @param byLength false to count all walks as if they had one length
     */
    public static @Nullable DenseSweep best(WideBoard board, int least, int most, boolean byLength, long budget) {
        DenseSweep best = null;
        for (Scan scan : Scan.all(board)) {
            DenseSweep sweep = new DenseSweep(scan, least, most, byLength);
            if (best == null
                    || (Math.max(sweep.bytes(), best.bytes()) <= budget
                            ? sweep.cost < best.cost
                            : sweep.bytes() < best.bytes())) {
                best = sweep;
            }
        }
        return best;
    }

    /** The expected time, in nodes. */
    public double cost() {
        return cost;
    }

    /** The most memory that it holds. */
    public long bytes() {
        return bytes;
    }

    private long mostBytes() {
        double sum = 0;
        for (int terminals = 0; terminals < pairings.length; terminals++) {
            if ((long) rows() * pairings[terminals].size(span(terminals) - (span(terminals) + terminals) % 2)
                    > Integer.MAX_VALUE / 2) {
                return Long.MAX_VALUE; // One mask's counts would not fit an array.
            }
            sum += Table.bytes(pairings[terminals], width(), rows(), span(terminals));
        }
        return (long) sum;
    }

    /** The number of walks of each length in the window that has any, or their total under 0; null if the meter stopped. */
    public @Nullable Numbering count(MemoryLease lease, ParallelFor threads, Meter meter) {
        lease.take(bytes);
        Residues residues = new DenseRun(this, threads, meter).run();
        if (residues == null) {
            return null;
        }
        SortedMap<Integer, BigInteger> counts = new TreeMap<>();
        int longest = EvenCells.steps(scan.evenCells(), scan.oddSurplus());
        for (int row = cells[cells.length - 1].firstRow(); row < rows(); row++) {
            if (residues.count(row).signum() > 0) {
                counts.put(byLength ? longest - 2 * row : 0, residues.count(row));
            }
        }
        return new Numbering(counts, null);
    }

    int width() {
        return scan.width();
    }

    int rows() {
        return cells[cells.length - 1].lastRow() + 1;
    }

    int passes() {
        return Residues.passesFor(scan.bits());
    }

    /** From the first to the last of the columns that masks can have. */
    int span(int terminals) {
        return Integer.SIZE
                - Integer.numberOfLeadingZeros(columns[terminals])
                - Integer.numberOfTrailingZeros(columns[terminals]);
    }

    /** How many counts taking a cell updates. */
    double counts(Cell cell) {
        return pairings[cell.terminalsBehind()].states(Integer.bitCount(cell.others() | cell.touched()))
                * (cell.lastRow() + 1 - cell.firstRow());
    }
}
