package dev.tempter.internal.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.count.WalkSampler;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import dev.tempter.testing.Enumerator;
import dev.tempter.testing.Examiner;
import dev.tempter.testing.Family;
import dev.tempter.testing.Leases;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Cases that one method settles quickly, and that a wrong choice of method would leave open for ever. */
class TailsTest {
    private final Policy policy = new Policy(Settings.DEFAULT.withMaxNodes(20_000_000), Workers.ALONE);

    @Test
    void aWalkTooLongToBeShortIsCountedAndSampledByASweep() {
        Board board = Board.of("""
                X........
                .XX.....X
                ........X
                ......X..
                DX.......
                ..X......
                ..X.....X
                .SX......
                .........
                """);

        assertThat(policy.count(board.maze(), 44).total()).isEqualTo(264_260_683);
        try (WalkSampler sampler = policy.sampler(board.maze(), 44)) {
            assertThat(sampler.numbering().counts().get(44)).isEqualTo(264_260_683);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"default", "-parity"})
    void pillarsHaveNoWalkJustAboveTheShortest(String rules) {
        Examiner examiner = new Examiner(Settings.DEFAULT.withRules(rules).withMaxNodes(2_000_000), Workers.ALONE);

        examiner.solve(Family.PILLARS.square(39, 2), 76 + 2, false);
        examiner.solve(Family.PILLARS.square(39, 2), 76 + 4, true);
    }

    @Test
    void aLatticeHasWalksOfOneRemainderOnly() {
        assertThat(policy.solve(Family.PILLARS.square(61, 2).maze(), 120 + 1002, false)
                        .verdict())
                .isEqualTo(Verdict.NO);
        assertThat(policy.solve(Family.STREETS.square(151, 5).maze(), 300 + 1004, false)
                        .verdict())
                .isEqualTo(Verdict.NO);
    }

    @Test
    void remaindersRuleOutNoLengthThatHasAWalk() {
        Random random = new Random(1);
        Policy bare =
                new Policy(Settings.DEFAULT.withEngine(Engine.SWEEP).withTechniques(Techniques.NONE), Workers.ALONE);
        // Without the stretch there is no dive, so the schedule meets every board.
        Examiner examiner = new Examiner(Settings.DEFAULT.withRules("-stretch,-degrees"), Workers.ALONE);
        for (int round = 0; round < 15; round++) {
            Family family =
                    List.of(Family.PILLARS, Family.STREETS, Family.BRICKS).get(round % 3);
            Board board = family.board(random, random.nextInt(9, 12), random.nextInt(9, 16));
            examiner.examine(
                    board,
                    bare.count(Question.COUNT_BY_LENGTH, board.maze(), 0)
                            .byLength()
                            .keySet());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"default", "none"})
    void aStartAtTheDoorHasOneWalkOfNoSteps(String rules) {
        Maze open = Board.empty(12, 12).maze();
        Maze maze = new Maze(12, 12, open.words(), 30, 30);
        Policy ruled = new Policy(Settings.DEFAULT.withRules(rules), Workers.ALONE);

        assertThat(ruled.solve(maze, 4, true).verdict()).isEqualTo(Verdict.NO);
        assertThat(ruled.solve(maze, 0, true).verdict()).isEqualTo(Verdict.YES);
        assertThat(ruled.walk().toArray()).containsExactly(30);
        assertThat(ruled.longest(maze, true).found()).isZero();
        assertThat(ruled.count(maze, 0).total()).isOne();
        assertThat(ruled.count(maze, 4).total()).isZero();
        assertThat(ruled.count(Question.COUNT_BY_LENGTH, maze, 0).byLength()).isEqualTo(Map.of(0, BigInteger.ONE));
    }

    @Test
    void noWalkIsACountOfNoneOnABoardTooWideToSweep() {
        // Each of these walls makes a corner a dead end.
        char[] cells = Board.empty(30, 30).cells();
        cells[28] = 'X';
        cells[28 * 30] = 'X';

        Answer.Counts counts = policy.count(Board.of(cells, 30).maze(), 896);

        assertThat(counts.verdict()).isEqualTo(Verdict.NO);
    }

    /** A grid of streets is an open board to a larger scale. */
    @Test
    void streetsAreCountedWithManyStepsToSpare() {
        Answer.Counts streets =
                policy.count(Family.STREETS.square(26 * 12 + 1, 12).maze(), 12 * (52 + 4));

        assertThat(streets.total())
                .isPositive()
                .isEqualTo(policy.count(Board.empty(27, 27).maze(), 52 + 4).total());
    }

    @Test
    void anOpenBoardIsFilledFromEitherEnd() {
        for (String ends : List.of("SD", "DS")) {
            char[] cells = ".".repeat(896 * 896).toCharArray();
            cells[687 * 896 + 29] = ends.charAt(0);
            cells[668 * 896 + 345] = ends.charAt(1);

            assertThat(policy.solve(Board.of(cells, 896).maze(), 896 * 896 - 1, false)
                            .verdict())
                    .isEqualTo(Verdict.YES);
        }
    }

    @Test
    void aYesKeepsItsWalkWhenTheSweepHasNoRoomForTheWayBack() {
        Maze maze = Board.empty(8, 60).maze();
        Settings sweep = Settings.DEFAULT.withEngine(Engine.SWEEP).withRules("-stretch,-cover");
        Policy cramped = new Policy(Leases.within(new MemoryBudget(1 << 20), sweep), Workers.ALONE);

        assertThat(cramped.solve(maze, 300, true).verdict()).isEqualTo(Verdict.YES);
        assertThat(Enumerator.isWalk(Board.empty(8, 60), 300, cramped.walk().moves(60)))
                .isTrue();
    }

    @Test
    void countsThatFitAloneAreAnsweredOnAnyNumberOfThreads() throws Exception {
        Settings settings = Leases.within(new MemoryBudget(2 << 20), Settings.DEFAULT);
        Callable<BigInteger> count = () -> new Policy(settings, Workers.ALONE)
                .count(Board.empty(30, 30).maze(), 58 + 10)
                .total();
        BigInteger alone = count.call();
        ExecutorService threads = Executors.newFixedThreadPool(6);

        for (Future<BigInteger> together : threads.invokeAll(Collections.nCopies(6, count))) {
            assertThat(together.get()).isPositive().isEqualTo(alone);
        }
        threads.shutdown();
    }
}
