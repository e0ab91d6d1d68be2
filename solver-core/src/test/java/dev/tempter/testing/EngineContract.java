package dev.tempter.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Engine;
import dev.tempter.Reason;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.experiments.Experiments;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Catalog;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** What every engine must do with every set of techniques, experiments included. Subclasses say where it runs. */
public abstract class EngineContract {
    protected abstract Workers workers();

    /** The settings that engines and techniques are added to; asked again for each policy. */
    protected abstract Settings settings(Random random);

    /** The most cells, up to 12, for which every maze is tried. */
    protected abstract int exhaustiveCells();

    /** How boards are put to a policy; asked again for each. */
    protected Function<Board, Maze> mazes(Random random) {
        return Board::maze;
    }

    protected List<String> engines() {
        return Catalog.engines();
    }

    @Test
    void agreesWithTheOracleOnEveryTinyMaze() {
        examineEveryMaze(exhaustiveCells(), examiners(List.of(Techniques.DEFAULT, Techniques.NONE)));
    }

    @Test
    void needsNoTechniqueToHaveRunBeforeAnother() {
        List<Techniques> sets = new ArrayList<>();
        for (Technique technique : Catalog.switchable()) {
            sets.add(Catalog.techniques(technique.label()));
            sets.add(Techniques.DEFAULT.without(technique));
        }
        List<Examiner> examiners = examiners(sets);
        Random random = new Random(1);
        for (int round = 0; round < 12; round++) {
            examine(Boards.random(random, 4, random.nextInt(3, 7)), examiners);
        }
    }

    @Property(seed = "2", tries = 40)
    void agreesWithTheOracleInEveryOrientation(@ForAll("boards") Board board, @ForAll Random random) {
        Set<Integer> lengths = Enumerator.counts(board).keySet();
        for (Board turned : board.orientations()) {
            anyExaminer(random).examine(turned, lengths);
        }
    }

    @Provide
    Arbitrary<Board> boards() {
        return Arbitraries.randomValue(Boards::random);
    }

    @Test
    void agreesWithTheOracleOnEveryShapeOfOneWord() {
        Random random = new Random(3);
        for (int height = 1; height <= Long.SIZE; height++) {
            for (int width = height == 1 ? 2 : 1; height * width <= Long.SIZE; width++) {
                examine(Boards.random(random, height, width), List.of(anyExaminer(random)));
            }
        }
    }

    @Property(seed = "7", tries = 40)
    void countsAsTheOracleDoesInEveryOrientation(@ForAll("boards") Board board, @ForAll Random random) {
        SortedMap<Integer, BigInteger> counts = Enumerator.counts(board);
        board.orientations().forEach(turned -> anyExaminer(random).count(turned, counts));
    }

    @Test
    void walksTheWholeOfALineOfSixtyFourCells() {
        hasLengths("S" + ".".repeat(62) + "D", 63);
    }

    @Test
    void freesCellsOnBacktracking() {
        hasLengths("""
                S..
                ...
                ..D
                """, 4, 6, 8);
    }

    @Test
    void neverEntersTheStartAgain() {
        hasLengths("""
                ..X
                .SD
                """, 1);
    }

    @Test
    void neverPassesThroughTheDoor() {
        hasLengths("""
                SD.
                X..
                """, 1);
    }

    @Test
    void takesExactlyTStepsRatherThanAtMostT() {
        hasLengths("""
                S.D
                .X.
                .X.
                ...
                """, 2, 8);
    }

    @Test
    void neverWrapsRoundTheEndOfARow() {
        hasLengths("""
                .XS
                DX.
                """);
    }

    @Test
    void keepsNothingFromThePreviousCase() {
        // The same open cells and start, so only the door or the width tells their positions apart.
        List<Examiner> examiners = examiners(List.of(Techniques.DEFAULT, Techniques.NONE.with(Technique.TABLE)));
        for (int door = 1; door < 16; door++) {
            char[] cells = ("S" + ".".repeat(15)).toCharArray();
            cells[door] = 'D';
            for (int width : new int[] {16, 8, 4, 2}) {
                examine(Board.of(cells, width), examiners);
            }
        }
    }

    @Test
    void doesNotLetAHugeTWrapRoundToASmallOne() {
        for (Examiner examiner : examiners(List.of(Techniques.DEFAULT, Techniques.NONE))) {
            for (int steps : new int[] {64 + 4, 256 + 4, 65_536 + 4, Integer.MAX_VALUE - 1, Integer.MAX_VALUE}) {
                examiner.solve(Board.empty(3, 3), steps, false);
            }
        }
    }

    @Test
    void answersUnknownOrTheTruthAtAnyNodeLimit() {
        Random random = new Random(4);
        Set<Verdict> seen = new HashSet<>();
        for (int round = 0; round < 150; round++) {
            Board board = Boards.random(random, 5, 6);
            TreeSet<Integer> lengths = new TreeSet<>(Enumerator.counts(board).keySet());
            int most = lengths.isEmpty() ? -1 : lengths.last();
            Limits limits = Limits.NONE.withMaxNodes(1L << random.nextInt(12));
            Policy policy = new Policy(anySettings(random).withLimits(limits), workers());
            for (int steps = 0; steps < 30; steps++) {
                Verdict verdict =
                        policy.solve(mazes(random).apply(board), steps, true).verdict();
                assertThat(verdict).as("%s", board).isNotEqualTo(lengths.contains(steps) ? Verdict.NO : Verdict.YES);
                seen.add(verdict);
            }
            Answer.AllLengths longest = policy.longest(mazes(random).apply(board), true);
            assertThat(most).as("%s", board).isBetween(longest.found(), longest.bound());
            if (longest.found() >= 0) {
                String moves = policy.walk().moves(board.width());
                assertThat(Enumerator.isWalk(board, longest.found(), moves))
                        .as("%s in %s", moves, board)
                        .isTrue();
            }
        }
        assertThat(seen).containsExactlyInAnyOrder(Verdict.values());
    }

    @Test
    void givesUpAtTheNodeLimit() {
        givesUp(Limits.NONE.withMaxNodes(10_000), Reason.NODES);
    }

    @Test
    void givesUpAtTheTimeLimit() {
        givesUp(Limits.NONE.withTimeout(Duration.ofMillis(20)), Reason.TIMEOUT);
    }

    @Test
    void givesUpWhenCancelledInMidSearch() {
        AtomicInteger polls = new AtomicInteger();
        givesUp(Limits.NONE.withCancellation(() -> polls.incrementAndGet() > 50), Reason.CANCELLED);
    }

    private void givesUp(Limits limits, Reason reason) {
        Settings bare = settings(new Random(5)).withEngine(Engine.SPLIT).withTechniques(Techniques.NONE);
        Policy policy = new Policy(bare.withLimits(limits), workers());

        Answer answer = policy.solve(mazes(new Random(5)).apply(Boards.ENDLESS), Boards.ENDLESS_STEPS, true);

        assertThat(answer.verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(policy.meter().stop()).isEqualTo(reason);
    }

    private void hasLengths(String picture, Integer... lengths) {
        assertThat(Enumerator.counts(Board.of(picture)).keySet()).containsExactly(lengths);
        for (Examiner examiner : examiners(List.of(Techniques.DEFAULT, Techniques.NONE))) {
            Board.of(picture).orientations().forEach(board -> examiner.examine(board, Set.of(lengths)));
        }
    }

    private static void examineEveryMaze(int maxCells, List<Examiner> examiners) {
        for (int height = 1; height <= 3; height++) {
            for (int width = 1; width <= 4 && height * width <= maxCells; width++) {
                Boards.every(height, width).forEach(board -> examine(board, examiners));
            }
        }
    }

    private static void examine(Board board, List<Examiner> examiners) {
        Set<Integer> lengths = Enumerator.counts(board).keySet();
        examiners.forEach(examiner -> examiner.examine(board, lengths));
    }

    /** One for each engine with each set. */
    private List<Examiner> examiners(List<Techniques> sets) {
        Random random = new Random(6);
        List<Examiner> examiners = new ArrayList<>();
        for (String engine : engines()) {
            for (Techniques set : sets) {
                examiners.add(new Examiner(
                        settings(random).withEngine(engine).withTechniques(set), workers(), mazes(random)));
            }
        }
        return examiners;
    }

    private Examiner anyExaminer(Random random) {
        return new Examiner(anySettings(random), workers(), mazes(random));
    }

    private Settings anySettings(Random random) {
        Techniques set = new Techniques(0, Experiments.rules());
        for (Technique technique : Catalog.switchable()) {
            set = random.nextBoolean() ? set.with(technique) : set;
        }
        return settings(random)
                .withEngine(engines().get(random.nextInt(engines().size())))
                .withTechniques(set);
    }
}
