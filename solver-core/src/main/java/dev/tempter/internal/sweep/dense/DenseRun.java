package dev.tempter.internal.sweep.dense;

import dev.tempter.internal.search.Workers;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.ParallelFor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One run of a dense sweep: its tables, and a pass over the cells for each modulus. */
final class DenseRun {
    /** The runs of cells that threads take on at one go, so that they seldom sleep. */
    private static final int RUNS_AT_ONCE = 32;

    /** A wait for the last groups of a run of cells is usually short, so a thread spins this often before it naps. */
    private static final int SPINS = 500;

    /** Each nap is longer by this much, since threads that outnumber the cores wait long. */
    private static final long NAP_NANOS = 50_000;

    private static final long MAX_NAP_NANOS = 2_000_000;

    private static final int BYTES_TO_CLEAR_AT_ONCE = 4 << 20;

    private final DenseSweep plan;
    private final Table[] tables = new Table[3];
    private final ParallelFor threads;
    private final Meter meter;

    DenseRun(DenseSweep plan, ParallelFor threads, Meter meter) {
        this.plan = plan;
        this.threads = threads;
        this.meter = meter;
        for (int terminals = 0; terminals < tables.length; terminals++) {
            tables[terminals] = new Table(plan.pairings[terminals], plan.width(), plan.rows());
        }
    }

    /** The complete walks, by row; null if the meter stopped. */
    @Nullable
    Residues run() {
        threads.forEach(plan.width(), meter, (index, own) -> prepare(plan.width() - index, own));
        Residues residues = new Residues(plan.rows());
        for (int pass = 0; pass < plan.passes() && !meter.poll(); pass++) {
            if (pass > 0) {
                clear();
            }
            tables[0].plain(0)[0] = 1;
            for (int from = 0; from < plan.cells.length && !meter.poll(); ) {
                from = takeCellRuns(from, residues.modulus());
            }
            residues.include(tables[2].plain(0));
        }
        return meter.poll() ? null : residues;
    }

    private void prepare(int ends, Meter own) {
        for (int terminals = 0; terminals < tables.length; terminals++) {
            if (ends >= 2 && ends <= plan.span(terminals)) {
                tables[terminals].prepareEdges(ends, own);
            }
            if (terminals > 0 && ends <= Math.min(plan.span(terminals - 1), plan.span(terminals))) {
                tables[terminals].prepareTerminal(tables[terminals - 1], ends, own);
            }
        }
    }

    private void clear() {
        int shares = (int) (plan.bytes() / BYTES_TO_CLEAR_AT_ONCE) + 1;
        threads.forEach(shares, meter, (share, own) -> {
            for (int terminals = 0; terminals < tables.length && !own.poll(); terminals++) {
                tables[terminals].clear(share, shares);
            }
        });
    }

    /** Takes some runs of cells, and returns the index of the cell after them. */
    private int takeCellRuns(int from, long modulus) {
        List<CellRun> cellRuns = new ArrayList<>();
        int[] firstTasks = new int[RUNS_AT_ONCE + 1];
        int to = from;
        for (int count = 0; count < RUNS_AT_ONCE && to < plan.cells.length; count++) {
            CellRun cellRun = new CellRun(plan, to, threads.size());
            cellRuns.add(cellRun);
            firstTasks[count + 1] = firstTasks[count] + cellRun.groups();
            to += cellRun.size();
        }
        int tasks = firstTasks[cellRuns.size()];
        AtomicInteger finished = new AtomicInteger();
        // Threads take tasks in order, so those that a task waits for are all under way.
        (tasks == cellRuns.size() ? Workers.ALONE : threads).forEach(tasks, meter, (task, own) -> {
            int found = Arrays.binarySearch(firstTasks, 0, cellRuns.size(), task);
            int cellRun = found >= 0 ? found : -found - 2;
            try {
                await(finished, firstTasks[cellRun], own);
                cellRuns.get(cellRun).take(task - firstTasks[cellRun], tables, modulus, own);
            } finally {
                finished.incrementAndGet();
            }
        });
        return to;
    }

    private static void await(AtomicInteger finished, int tasks, Meter own) {
        for (int tries = 0; finished.get() < tasks && !own.poll(); tries++) {
            if (tries < SPINS) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(Math.min(MAX_NAP_NANOS, NAP_NANOS * (tries - SPINS + 1)));
            }
        }
    }
}
