package dev.tempter.internal.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Engine;
import dev.tempter.Reason;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import dev.tempter.testing.Examiner;
import dev.tempter.testing.Leases;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LargeBoardTest {
    @ParameterizedTest
    @ValueSource(ints = {62, 63, 64, 65, 66, 127, 128, 129})
    void aMazeHasTheSameAnswersWhereverItLiesAmongTheWords(int width) {
        Random random = new Random(width);
        for (int round = 0; round < 12; round++) {
            Board small = Boards.random(random, 5, 6);
            int spare = width - small.width();
            int before = List.of(0, spare, Math.min(spare, 61)).get(round % 3);
            examine(small.padded(before, spare - before), random);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {63, 64, 65})
    void aRingRoundTheEdgeNeverWrapsFromRowToRow(int width) {
        String inside = "." + "X".repeat(width - 2) + ".";
        Board ring = new Board(List.of(".".repeat(width - 1) + "S", inside, "." + ".".repeat(width - 3) + "D."));

        examine(ring, new Random(width));
        examine(ring.transposed(), new Random(width));
    }

    @Property(seed = "1", tries = 40)
    void agreesWithTheOracleOnCrowdedMazes(@ForAll Random random) {
        examine(Boards.random(random, random.nextInt(3, 13), random.nextInt(9, 20)), random);
    }

    @Property(seed = "2", tries = 10)
    void searchAndSweepAgreeOnMazesTooOpenForTheOracle(@ForAll Random random) {
        Board board = Boards.scattered(random, 9, 9);
        Settings bareSweep = Settings.DEFAULT.withEngine(Engine.SWEEP).withTechniques(Techniques.NONE);
        Set<Integer> lengths = new Policy(bareSweep, Workers.ALONE)
                .count(Question.COUNT_BY_LENGTH, board.maze(), 0)
                .byLength()
                .keySet();

        new Examiner(Settings.DEFAULT, Workers.ALONE).examine(board, lengths);
        new Examiner(Settings.DEFAULT.withEngine(Engine.SEARCH), Workers.ALONE).examine(board, lengths);
    }

    @Test
    void fillsAnOpenBoard() {
        Examiner examiner = new Examiner(Settings.DEFAULT, Workers.ALONE);

        examiner.solve(Board.empty(100, 100), 9998, true);
        examiner.solve(Board.empty(101, 101), 10_200, true);
        examiner.solve(Board.empty(100, 100), 10_000, false);
    }

    @Test
    void aVeryLongWalkOverflowsNoStack() {
        List<String> rows = new ArrayList<>(List.of("S" + ".".repeat(1023)));
        for (int bend = 0; bend < 40; bend++) {
            rows.add(bend % 2 == 0 ? "X".repeat(1023) + "." : "." + "X".repeat(1023));
            rows.add(".".repeat(1023) + (bend == 39 ? "D" : "."));
        }
        for (Engine engine : Engine.values()) {
            Settings bare = Settings.DEFAULT.withEngine(engine).withTechniques(Techniques.NONE);
            new Examiner(bare, Workers.ALONE).solve(new Board(rows), 41 * 1023 + 80, true);
        }
    }

    @Test
    void aLongChainOfRingsKeepsEveryGapInItsLengths() {
        Board rings = new Board(List.of("S" + ".".repeat(1022) + "D", ".X.X".repeat(256), "...X".repeat(256)));
        Set<Integer> lengths = IntStream.rangeClosed(0, 256)
                .mapToObj(taken -> 1023 + 4 * taken)
                .collect(Collectors.toSet());
        Examiner examiner = new Examiner(Settings.DEFAULT, Workers.ALONE);

        assertThat(Arrays.stream(new Policy(Settings.DEFAULT, Workers.ALONE)
                        .lengths(rings.maze())
                        .known()
                        .toArray()))
                .containsExactlyInAnyOrderElementsOf(lengths);
        examiner.solve(rings, 1023 + 400, true);
        examiner.solve(rings, 1023 + 402, false);
    }

    @Test
    void lengthsAreUnknownIfALimitIsMetJustAsASplitFindsItsWalk() {
        Workers lastGasp = new Workers() {
            @Override
            public int size() {
                return 1;
            }

            @Override
            public void forEach(int count, Meter meter, Task task) {
                ALONE.forEach(count, meter, task);
            }

            @Override
            public Verdict split(SearchJob job, int depth, Meter meter, Walk walk) {
                Verdict verdict = ALONE.split(job, depth, meter, walk);
                meter.stopFor(Reason.NODES);
                return verdict;
            }
        };
        Settings settings =
                Settings.DEFAULT.withEngine(Engine.SPLIT).withTechniques(Techniques.DEFAULT.without(Technique.STRETCH));

        assertThat(new Policy(settings, lastGasp)
                        .lengths(Board.empty(3, 3).maze())
                        .verdict())
                .isEqualTo(Verdict.UNKNOWN);
    }

    @Test
    void aCountPastTheMemoryBudgetIsUnknownAndGivesItsMemoryBack() {
        MemoryBudget tiny = new MemoryBudget(50_000);
        Policy policy = new Policy(Leases.within(tiny, Settings.DEFAULT), Workers.ALONE);

        assertThat(policy.count(Question.COUNT_BY_LENGTH, Board.empty(11, 11).maze(), 0)
                        .verdict())
                .isEqualTo(Verdict.UNKNOWN);
        assertThat(policy.meter().stop()).isEqualTo(Reason.MEMORY);
        assertThat(tiny.left()).isEqualTo(50_000);
    }

    @Property(seed = "3", tries = 30)
    void withTooLittleMemoryToSweepAutoFallsBackToSearch(@ForAll Random random) {
        long bytes = 1L << random.nextInt(16);
        MemoryBudget tiny = new MemoryBudget(bytes);
        Board board = Boards.random(random, 9, 9);
        Settings settings = Leases.within(tiny, Settings.DEFAULT).withTechniques(Techniques.NONE);

        new Examiner(settings, Workers.ALONE)
                .examine(board, Enumerator.counts(board).keySet());

        assertThat(tiny.left()).isEqualTo(bytes);
    }

    /** Two corridors lead to a room, so a hundred short lengths are refuted, and hundreds found, one search each. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theFallbackDecidesLengthAfterLength(boolean stretches) {
        List<String> rows = new ArrayList<>(List.of("S.D" + "X".repeat(27)));
        rows.addAll(Collections.nCopies(100, ".X." + "X".repeat(27)));
        rows.addAll(Collections.nCopies(stretches ? 30 : 2, ".".repeat(30)));
        Settings settings = Leases.within(new MemoryBudget(0), Settings.DEFAULT)
                .withLimits(Limits.NONE.withMaxNodes(1_000_000_000))
                .withTechniques(stretches ? Techniques.DEFAULT : Techniques.DEFAULT.without(Technique.STRETCH))
                .withEngine(stretches ? Engine.AUTO : Engine.SPLIT);

        Answer.AllLengths answer = new Policy(settings, Workers.ALONE).lengths(new Board(rows).maze());

        assertThat(answer.verdict()).isEqualTo(Verdict.YES);
        assertThat(answer.known()).isEqualTo(Lengths.of(2).union(Lengths.run(204, stretches ? 1100 : 260)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3, 10, 30})
    void aCancelledLongestKeepsItsBestWalkAndBound(int polls) {
        Board board = Board.of(("." + ".X....X.....".repeat(3) + "\n" + (".".repeat(37) + "\n").repeat(2))
                .repeat(12)
                .replaceFirst("\\.", "S")
                .replaceFirst("\\.\n$", "D\n"));
        AtomicInteger polled = new AtomicInteger();
        Limits limits = Limits.NONE.withCancellation(() -> polled.incrementAndGet() > polls);
        Policy policy = new Policy(Settings.DEFAULT.withLimits(limits).withTechniques(Techniques.NONE), Workers.ALONE);

        Answer.AllLengths answer = policy.longest(board.maze(), true);

        assertThat(policy.meter().stop()).isEqualTo(Reason.CANCELLED);
        assertThat(answer.found()).isBetween(board.maze().manhattan(), answer.bound() - 2);
        assertThat(Enumerator.isWalk(board, answer.found(), policy.walk().moves(board.width())))
                .isTrue();
    }

    @Test
    void aTimeoutThatComesAtOnceStillLeavesAGoodWalk() {
        Random random = new Random(2);
        char[] cells = Board.empty(150, 150).cells();
        for (int cell = 2 * 150; cell < cells.length - 2 * 150; cell++) {
            cells[cell] = random.nextInt(5) == 0 ? 'X' : '.';
        }
        Board board = Board.of(cells, 150);
        Policy policy =
                new Policy(Settings.DEFAULT.withLimits(Limits.NONE.withTimeout(Duration.ofNanos(1))), Workers.ALONE);
        Answer.AllLengths answer = policy.longest(board.maze(), true);
        assertThat(answer.found()).isGreaterThan(answer.bound() * 3 / 4);
        assertThat(Enumerator.isWalk(board, answer.found(), policy.walk().moves(board.width())))
                .isTrue();
    }

    /** The door lies opposite the start, so one room of the four is out of reach of every walk. */
    @Test
    void aRingOfRoomsIsDecidedQuicklyInEveryOrientation() {
        char[] cells = new char[31 * 31];
        for (int cell = 0; cell < cells.length; cell++) {
            int row = cell / 31;
            int column = cell % 31;
            boolean isDoorway = row % 16 == 7 || column % 16 == 7;
            cells[cell] = (row == 15 || column == 15) && !isDoorway ? 'X' : '.';
        }
        cells[0] = 'S';
        cells[cells.length - 1] = 'D';
        // A doorway is entered from a room's rarer colour: the end rooms lose one cell each, and the middle one two.
        Examiner examiner = new Examiner(withinNodes(3_000_000), Workers.ALONE);
        for (Board board : Board.of(cells, 31).orientations()) {
            examiner.solve(board, 3 * 225 - 4 + 2 - 1, true);
            examiner.solve(board, 3 * 225 - 4 + 2 + 1, false);
        }
    }

    @Test
    void aStaircaseHasEveryLengthThatItsColoursAllow() {
        List<String> rows = new ArrayList<>(List.of("S" + "X".repeat(19)));
        for (int row = 1; row < 20; row++) {
            rows.add(".".repeat(row) + (row == 19 ? "D" : ".") + "X".repeat(19 - row));
        }
        for (Board board : new Board(rows).orientations()) {
            Answer.AllLengths answer = new Policy(withinNodes(1_000_000), Workers.ALONE).lengths(board.maze());

            assertThat(answer.verdict()).isEqualTo(Verdict.YES);
            assertThat(answer.known()).isEqualTo(Lengths.run(38, 200));
        }
    }

    /** Pushes cannot cross the shelves, so most of these walks are made by shortcuts. */
    @Test
    void aWarehouseHasAWalkForEachLengthThatIsReported() {
        List<String> rows = new ArrayList<>(List.of("S" + ".".repeat(32)));
        for (int shelf = 0; shelf < 9; shelf++) {
            rows.addAll(Collections.nCopies(2, "..." + "XXXXXX.".repeat(4) + ".."));
            rows.add(".".repeat(32) + (shelf == 8 ? "D" : "."));
        }
        Board board = new Board(rows);
        Answer.AllLengths answer = new Policy(withinNodes(5_000_000), Workers.ALONE).lengths(board.maze());

        assertThat(answer.verdict()).isEqualTo(Verdict.YES);
        Examiner examiner = new Examiner(withinNodes(5_000_000), Workers.ALONE);
        for (int length : answer.known().toArray()) {
            examiner.solve(board, length, true);
        }
    }

    private static Settings withinNodes(long nodes) {
        return Settings.DEFAULT.withLimits(Limits.NONE.withMaxNodes(nodes));
    }

    /** With each engine, and either all techniques or a random set. */
    private static void examine(Board board, Random random) {
        SortedMap<Integer, BigInteger> counts = Enumerator.counts(board);
        for (Engine engine : Engine.values()) {
            Techniques some = new Techniques(random.nextInt() & Techniques.DEFAULT.mask());
            Settings settings = Settings.DEFAULT
                    .withEngine(engine)
                    .withTechniques(random.nextBoolean() ? some : Techniques.DEFAULT);
            new Examiner(settings, Workers.ALONE).examine(board, counts.keySet());
        }
        new Examiner(Settings.DEFAULT, Workers.ALONE).count(board, counts);
    }
}
