package dev.tempter.bench.jmh;

import dev.tempter.Engine;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.rules.WordRules;
import dev.tempter.internal.stretch.WordStretch;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Techniques;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Each stage by itself on one pool. The pool's T must be live, as the stages assume. */
@OperationsPerInvocation(Fixture.BATCH)
public class StageBenchmark extends Fixture {
    @Param("live6")
    public String preset = "";

    private final WordRules rules = new WordRules(Techniques.DEFAULT, new Counters());
    private final WordStretch stretch = new WordStretch();
    private final Policy search = policy(Engine.SEARCH, "default,-stretch");
    private final Policy sweep = policy(Engine.SWEEP, "none");

    /** A stage that may settle a word puzzle. */
    private interface Attempt {
        boolean settles(Grid grid, long free, long start, long door, int steps);
    }

    @Setup
    public void generate() {
        fillPool(preset);
    }

    private int settledBy(Attempt stage) {
        return countInBatch(index -> {
            long header = cases.header(index);
            long start = 1L << PackedPuzzle.start(header);
            long door = 1L << PackedPuzzle.door(header);
            long free = cases.open(index) & ~start & ~door;
            return stage.settles(Grid.of(PackedPuzzle.columns(header)), free, start, door, PackedPuzzle.steps(header));
        });
    }

    @Benchmark
    public int rules() {
        return settledBy((grid, free, start, door, steps) -> {
            rules.begin(grid, door);
            return rules.refute(free, start, steps) != null;
        });
    }

    @Benchmark
    public int stretch() {
        return settledBy((grid, free, start, door, steps) -> {
            if (!stretch.layShortest(grid, free, start, door)) {
                return false;
            }
            stretch.stretch(steps, true);
            return stretch.length() == steps;
        });
    }

    @Benchmark
    public int search(Work work) {
        return solveBatch(search, work);
    }

    @Benchmark
    public int sweep(Work work) {
        return solveBatch(sweep, work);
    }
}
