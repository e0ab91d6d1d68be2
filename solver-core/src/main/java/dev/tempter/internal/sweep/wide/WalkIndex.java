package dev.tempter.internal.sweep.wide;

import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.sweep.Arrivals;
import dev.tempter.internal.sweep.Limbs;
import dev.tempter.internal.sweep.Numbering;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import java.math.BigInteger;

/**
 * Numbers the walks of each length, by keeping every layer of a counting sweep. The walks that reach a state are those of
 * its predecessors, one after another, so a rank tells at each step back which predecessor its walk came from.
 *
 * <p>It is built on one thread, which fixes the order of states and so the numbering. Any thread may then read it.
 */
final class WalkIndex implements Numbering.Walks {
    /** For the objects that are kept for a vertex, apart from the contents of their arrays. */
    private static final int BYTES_PER_STEP = 800;

    private final WideBoard board;
    private final VertexPlan[] steps;
    private final Window window;
    private final PackedCounts[] before;
    private final Arrivals[] arrivals;

    WalkIndex(WideBoard board, VertexPlan[] steps, Window window) {
        this.board = board;
        this.steps = steps;
        this.window = window;
        before = new PackedCounts[steps.length];
        arrivals = new Arrivals[steps.length];
    }

    /** Sweeps, and returns the values of the complete walk; meaningless if the meter stopped. */
    long[] build(StateValues.Counts values, MemoryLease lease, Meter meter) {
        lease.take((long) BYTES_PER_STEP * steps.length);
        Stepper stepper = new Stepper(values, lease);
        stepper.current().appendEmptyWalk();
        for (int step = 0; step < steps.length && !meter.spend(stepper.current().size()); step++) {
            before[step] = new PackedCounts(stepper.current(), values, steps[step].leastBefore, lease);
            arrivals[step] = new Arrivals((long) stepper.current().size() * steps[step].mostSuccessors(), lease);
            stepper.take(steps[step], arrivals[step], meter);
            arrivals[step].sort(stepper.current().size());
        }
        long[] row = stepper.current().firstRow();
        stepper.release();
        return row;
    }

    @Override
    public int[] walk(int length, BigInteger rank) {
        Edges walk = new Edges(board);
        long[] rest = Limbs.of(rank);
        int evenCells = window.evenCells(length);
        for (int step = steps.length - 1, state = 0; step >= 0; step--) {
            Arrivals moves = arrivals[step];
            int move = moves.first(state);
            while (!before[step].claims(moves.source(move), evenCells - steps[step].gain(moves.choice(move)), rest)) {
                move++;
            }
            steps[step].lay(moves.choice(move), walk);
            evenCells -= steps[step].gain(moves.choice(move));
            state = moves.source(move);
        }
        return walk.toWalk();
    }
}
