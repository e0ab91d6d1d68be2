package dev.tempter.internal.count;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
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

    /** Counts the walks of all lengths together, which takes one number for each state where lengths take many. */
    public Answer.Total total(Maze maze) {
        Reduced reduced = new Reducer(settings, meter).forAll(maze);
        if (reduced instanceof Reduced.Refuted refuted) {
            return Answer.Total.of(BigInteger.ZERO, refuted.stage());
        }
        BigInteger total = reduced instanceof Reduced.Chained chain
                ? product(chain, false, 0).get(0)
                : null;
        return total == null || meter.stopped() ? Answer.Total.UNKNOWN : Answer.Total.of(total, Stage.SWEEP);
    }

    private Answer.Counts count(@Nullable Reduced reduced, int least, int most) {
        if (reduced instanceof Reduced.Refuted refuted) {
            return Answer.Counts.none(refuted.stage());
        }
        SortedMap<Integer, BigInteger> counts = new TreeMap<>();
        if (reduced instanceof Reduced.Chained chain) {
            int corridors = chain.corridorSteps();
            product(chain, true, most - corridors)
                    .tailMap(least - corridors)
                    .forEach((length, count) -> counts.put(length + corridors, count));
        }
        return reduced == null || meter.stopped() ? Answer.Counts.UNKNOWN : Answer.Counts.of(counts, Stage.SWEEP);
    }

    /** The counts by the steps within blocks; meaningless if the meter stopped. */
    private SortedMap<Integer, BigInteger> product(Reduced.Chained chain, boolean byLength, int most) {
        List<Reduced.Factor> large = new ArrayList<>();
        List<Reduced.Factor> small = new ArrayList<>();
        for (Reduced.Factor part : chain.parts()) {
            (part.board().openCells() > Long.SIZE ? large : small).add(part);
        }
        BlockCounting blocks = new BlockCounting(settings, workers, byLength);
        List<SortedMap<Integer, BigInteger>> factors = Collections.synchronizedList(new ArrayList<>());
        BiConsumer<Reduced.Factor, Meter> sweep = (part, own) -> {
            SortedMap<Integer, BigInteger> counts = own.poll() ? null : blocks.count(part, own);
            factors.add(counts == null ? Collections.emptySortedMap() : counts);
        };
        workers.forEach(small.size(), meter, (index, own) -> sweep.accept(small.get(index), own));
        // One at a time, so that each can have all the threads and all the memory.
        large.forEach(part -> sweep.accept(part, meter));
        return new Product(factors, most, meter).counts();
    }
}
