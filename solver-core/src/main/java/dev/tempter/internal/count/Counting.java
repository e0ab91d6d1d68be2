package dev.tempter.internal.count;

import dev.tempter.internal.board.Maze;
import dev.tempter.internal.config.Settings;
import dev.tempter.internal.question.Answer;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.sweep.wide.WideSweep;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Counts walks: a sweep for each block, whose distributions multiply as polynomials do. */
public final class Counting {
    private final Settings settings;
    private final Workers workers;
    private final Meter meter;

    public Counting(Settings settings, Workers workers, Meter meter) {
        this.settings = settings;
        this.workers = workers;
        this.meter = meter;
    }

    /** Counts the walks of each length. */
    public Answer.Counts byLength(Maze maze) {
        return count(new Reducer(settings, meter).forAll(maze), 0, maze.rows() * maze.columns());
    }

    public Answer.Counts ofLength(Maze maze, int steps) {
        return count(new Reducer(settings, meter).forLength(maze, steps), steps, steps);
    }

    private Answer.Counts count(@Nullable Reduced reduced, int least, int most) {
        if (reduced instanceof Reduced.Refuted refuted) {
            return Answer.Counts.none(refuted.stage());
        }
        if (reduced instanceof Reduced.Shortest shortest) {
            BigInteger count = ShortestWalks.count(shortest.board(), settings.memory(), meter);
            return count == null
                    ? Answer.Counts.UNKNOWN
                    : Answer.Counts.of(new TreeMap<>(Map.of(least, count)), Technique.DISTANCE);
        }
        if (reduced instanceof Reduced.Chained chain) {
            List<SortedMap<Integer, BigInteger>> factors = sweepEach(chain.parts());
            factors.add(new TreeMap<>(Map.of(chain.corridorSteps(), BigInteger.ONE)));
            SortedMap<Integer, BigInteger> product = Product.of(factors, most, meter);
            return meter.stopped() ? Answer.Counts.UNKNOWN : Answer.Counts.of(product.tailMap(least), Stage.SWEEP);
        }
        return Answer.Counts.UNKNOWN;
    }

    private List<SortedMap<Integer, BigInteger>> sweepEach(List<Reduced.Part> parts) {
        List<SortedMap<Integer, BigInteger>> factors = Collections.synchronizedList(new ArrayList<>());
        List<Reduced.Part> large = new ArrayList<>();
        List<Reduced.Part> small = new ArrayList<>();
        for (Reduced.Part part : parts) {
            (part.board().openCells() > Long.SIZE ? large : small).add(part);
        }
        workers.forEach(small.size(), meter, (index, own) -> sweep(small.get(index), factors, own));
        // One at a time, so that each can have all the threads and all the memory.
        large.forEach(part -> sweep(part, factors, meter));
        return factors;
    }

    private void sweep(Reduced.Part part, List<SortedMap<Integer, BigInteger>> factors, Meter own) {
        if (own.poll()) {
            return;
        }
        WideSweep sweep = new WideSweep(part.board(), settings.memory());
        sweep.plan(Double.POSITIVE_INFINITY, workers, own);
        SortedMap<Integer, BigInteger> counts = sweep.counts(part.least(), part.most(), workers, own);
        if (counts == null) {
            own.stopFor(sweep.obstacle());
        } else {
            factors.add(counts);
        }
    }
}
