package dev.tempter.internal.sweep.wide;

import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.sweep.Arrivals;
import dev.tempter.internal.sweep.Numbering;
import dev.tempter.internal.sweep.order.JunctionGraph;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import java.math.BigInteger;
import java.util.Collections;
import java.util.SortedMap;

/**
 * Numbers the walks of each length, by keeping every layer of a counting sweep. The walks that reach a state are those of
 * its predecessors, one after another, so a rank tells at each step back which predecessor its walk came from.
 *
 * <p>It is built on one thread, which fixes the order of states and so the numbering. Any thread may then read it.
 */
final class WalkIndex implements Numbering.Walks {
    /** For the objects that are kept for a vertex, apart from the contents of their arrays. */
    private static final int BYTES_PER_STEP = 800;

    private final JunctionGraph graph;
    private final VertexPlan[] steps;
    private final Window window;
    private final StateValues.Counts values;
    private final PackedCounts[] before;
    private final Arrivals[] arrivals;
    private final SortedMap<Integer, BigInteger> counts;

    /** Meaningless if the meter stopped. */
    WalkIndex(
            JunctionGraph graph,
            VertexPlan[] steps,
            Window window,
            StateValues.Counts values,
            MemoryLease lease,
            Meter meter) {
        this.graph = graph;
        this.steps = steps;
        this.window = window;
        this.values = values;
        lease.take((long) BYTES_PER_STEP * steps.length);
        before = new PackedCounts[steps.length];
        arrivals = new Arrivals[steps.length];
        Stepper stepper = new Stepper(steps, values, lease);
        stepper.current().appendEmptyWalk();
        for (int step = 0; step < steps.length && !meter.spend(stepper.current().size()); step++) {
            before[step] = new PackedCounts(stepper.current(), values, step == 0 ? 0 : steps[step - 1].least, lease);
            arrivals[step] = new Arrivals((long) stepper.current().size() * steps[step].mostSuccessors(), lease);
            stepper.take(step, arrivals[step], meter);
            arrivals[step].sort(stepper.current().size());
        }
        // No edge crosses the last frontier, so its only state is the complete walk.
        counts = stepper.current().size() == 0
                ? Collections.emptySortedMap()
                : values.byLength(stepper.current().records(), Layer.KEY_WORDS, window, steps[steps.length - 1].least);
        stepper.release();
    }

    Numbering numbering() {
        return new Numbering(counts, this);
    }

    @Override
    public int[] walk(int length, BigInteger rank) {
        Edges walk = new Edges(graph.board());
        long[] rest = PackedCounts.toLimbs(rank, values.limbs());
        int evenCells = window.evenCells(length);
        for (int step = steps.length - 1, state = 0; step >= 0; step--) {
            Arrivals moves = arrivals[step];
            int move = moves.first(state);
            while (!before[step].claims(moves.source(move), evenCells - steps[step].gain(moves.choice(move)), rest)) {
                move++;
            }
            steps[step].lay(moves.choice(move), graph, walk);
            evenCells -= steps[step].gain(moves.choice(move));
            state = moves.source(move);
        }
        return walk.toWalk();
    }
}
