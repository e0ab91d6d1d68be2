package dev.tempter.bench.jmh;

import dev.tempter.Engine;
import dev.tempter.bench.measure.Textbook;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.rules.WordRules;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Catalog;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.stretch.WordStretch;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Techniques;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Each stage by itself, and the textbook search, on one pool. The pool's T must be live, as the stages assume. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Puzzles.BATCH)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up.
public class StageBenchmark {
    @Param("live6")
    public String preset;

    private final WordRules rules = new WordRules(Techniques.DEFAULT, new Counters());
    private final WordStretch stretch = new WordStretch();
    private final Policy search = policy(Engine.SEARCH, "default,-stretch");
    private final Policy sweep = policy(Engine.SWEEP, "none");
    private Puzzles puzzles;

    private static Policy policy(Engine engine, String rules) {
        Settings settings = Settings.DEFAULT.withEngine(engine).withTechniques(Catalog.techniques(rules));
        return new Policy(settings, Workers.ALONE);
    }

    @Setup
    public void generate() {
        puzzles = new Puzzles(preset);
    }

    @Setup(Level.Iteration)
    public void shuffle() {
        puzzles.shuffle();
    }

    @Benchmark
    public int rules() {
        int refuted = 0;
        for (int tried = 0; tried < Puzzles.BATCH; tried++) {
            puzzles.advance();
            rules.begin(puzzles.grid(), puzzles.door());
            refuted += rules.refute(puzzles.free(), puzzles.start(), puzzles.steps()) == null ? 0 : 1;
        }
        return refuted;
    }

    @Benchmark
    public int stretch() {
        int walks = 0;
        for (int tried = 0; tried < Puzzles.BATCH; tried++) {
            puzzles.advance();
            int steps = puzzles.steps();
            if (stretch.layShortest(puzzles.grid(), puzzles.free(), puzzles.start(), puzzles.door())) {
                stretch.stretch(steps, true);
                walks += stretch.length() == steps ? 1 : 0;
            }
        }
        return walks;
    }

    @Benchmark
    public int search(Work work) {
        return work.solve(puzzles, search);
    }

    @Benchmark
    public int sweep(Work work) {
        return work.solve(puzzles, sweep);
    }

    @Benchmark
    public int textbook() {
        int walks = 0;
        for (int tried = 0; tried < Puzzles.BATCH; tried++) {
            puzzles.advance();
            Maze maze = Maze.of(puzzles.open(), puzzles.header());
            char[][] rows = new char[maze.rows()][maze.columns()];
            for (int cell = 0; cell < maze.rows() * maze.columns(); cell++) {
                rows[cell / maze.columns()][cell % maze.columns()] = maze.symbol(cell);
            }
            walks += new Textbook(rows).hasWalk(puzzles.steps()) ? 1 : 0;
        }
        return walks;
    }
}
