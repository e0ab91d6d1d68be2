package dev.tempter.bench.workload;

import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/** Climbs from random word puzzles towards those on which {@code auto} spends the most nodes. For one thread. */
public final class Hunt {
    /** Narrower boards have far smaller frontiers, so the worst case is among these. */
    private static final List<Integer> WIDTHS = List.of(8, 8, 8, 8, 8, 7, 9, 6, 10);

    private static final int FIRST_WALLS = 6;
    private static final int MAX_CHANGES = 3;
    private static final int TIMINGS = 15;

    private final Policy policy = new Policy(Settings.DEFAULT, Workers.ALONE);
    private final Dice dice = new Dice();

    /**
     * A puzzle on the way.
     *
     * @param spare the open cells that the walk leaves out; fixing it rather than T keeps a maze hard as its walls move
     */
    public record Candidate(int columns, long walls, int start, int door, int spare) {
        int cells() {
            return Long.SIZE / columns * columns;
        }

        long open() {
            return (-1L >>> (Long.SIZE - cells()) & ~walls) | 1L << start | 1L << door;
        }

        long header() {
            int most = Math.max(2, Long.bitCount(open()) - 1 - spare);
            int steps = most - ((most ^ Grid.of(columns).manhattan(start, door)) & 1);
            return PackedPuzzle.of(cells() / columns, columns, start, door, steps);
        }

        public String text() {
            return Maze.of(open(), header()).toText(PackedPuzzle.steps(header()));
        }
    }

    /** The top of one climb. */
    public record Find(Candidate puzzle, long nodes) {}

    /** So many of the climbs' different tops, from the costliest down. The climbs run on all processors. */
    public static List<Find> best(int keep, long seed, int climbs, int moves) {
        Set<String> seen = new HashSet<>();
        Stream<Find> tops =
                IntStream.range(0, climbs).parallel().mapToObj(number -> new Hunt().climb(seed, number, moves));
        List<Find> sorted =
                tops.sorted(Comparator.comparingLong(Find::nodes).reversed()).toList();
        return sorted.stream()
                .filter(find -> seen.add(find.puzzle().text()))
                .limit(keep)
                .toList();
    }

    /** The climb with this number. A change that costs no nodes is taken too, so as to cross plateaus. */
    public Find climb(long seed, int number, int moves) {
        dice.restart(seed, number);
        Find best = weigh(randomCandidate());
        for (int move = 0; move < moves; move++) {
            Candidate changed = best.puzzle();
            for (int changes = 1 + dice.below(MAX_CHANGES); changes > 0; changes--) {
                changed = change(changed);
            }
            Find next = weigh(changed);
            best = next.nodes() >= best.nodes() ? next : best;
        }
        return best;
    }

    /** The median of several solves, in seconds. The climbs before it have warmed the JVM. */
    public double warmSeconds(Find find) {
        double[] seconds = new double[TIMINGS];
        for (int timing = 0; timing < TIMINGS; timing++) {
            long begun = System.nanoTime();
            weigh(find.puzzle());
            seconds[timing] = (System.nanoTime() - begun) / 1e9;
        }
        return StatUtils.percentile(seconds, 50);
    }

    private Find weigh(Candidate puzzle) {
        policy.solve(puzzle.open(), puzzle.header(), false);
        return new Find(puzzle, policy.meter().nodes());
    }

    private Candidate randomCandidate() {
        int columns = WIDTHS.get(dice.below(WIDTHS.size()));
        int cells = Long.SIZE / columns * columns;
        long walls = 0;
        for (int wall = 0; wall < FIRST_WALLS; wall++) {
            walls |= 1L << dice.below(cells);
        }
        int start = dice.below(cells);
        return new Candidate(columns, walls, start, cellOtherThan(start, cells), dice.below(4));
    }

    private Candidate change(Candidate old) {
        long walls = old.walls();
        int start = old.start();
        int door = old.door();
        int spare = old.spare();
        switch (dice.below(6)) {
            case 0 -> start = cellOtherThan(door, old.cells());
            case 1 -> door = cellOtherThan(start, old.cells());
            case 2 -> spare = Math.max(0, spare - 2 + dice.below(5));
            case 3 -> walls &= ~anyOf(walls);
            case 4 -> walls = walls & ~anyOf(walls) | 1L << dice.below(old.cells());
            default -> walls |= 1L << dice.below(old.cells());
        }
        return new Candidate(old.columns(), walls, start, door, spare);
    }

    private int cellOtherThan(int taken, int cells) {
        return (taken + 1 + dice.below(cells - 1)) % cells;
    }

    private long anyOf(long cells) {
        long rest = cells;
        for (int skip = dice.below(Long.bitCount(cells)); skip > 0; skip--) {
            rest &= rest - 1;
        }
        return Grid.first(rest);
    }
}
