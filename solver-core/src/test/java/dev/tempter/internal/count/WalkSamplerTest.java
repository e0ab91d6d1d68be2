package dev.tempter.internal.count;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Engine;
import dev.tempter.Reason;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import dev.tempter.testing.Leases;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WalkSamplerTest {
    private static final Board CHAIN = Board.of("""
            S..X...
            ...X...
            .......
            XXXXXX.
            D......
            ...X...
            """);

    @Property(seed = "1", tries = 150)
    void theRanksNumberEachWalkOnce(@ForAll Random random) {
        assertNumbersEachWalkOnce(Boards.scattered(random, 2 + random.nextInt(3), 2 + random.nextInt(5)));
    }

    @Test
    void theRanksNumberEachWalkThroughAChainOfBlocksOnce() {
        assertNumbersEachWalkOnce(CHAIN);
    }

    @Test
    void samplesAreUniformAndSuccessiveOnesIndependent() {
        Board board = Board.empty(4, 4);
        List<String> walks = Enumerator.walks(board).stream()
                .filter(walk -> walk.length() == 10)
                .toList();
        int pairs = walks.size() * walks.size();
        List<String> samples = samples(Settings.DEFAULT, board, 10, 3, 2 * 20 * pairs);
        int[] seen = new int[pairs];
        for (int index = 0; index < samples.size(); index += 2) {
            seen[walks.indexOf(samples.get(index)) * walks.size() + walks.indexOf(samples.get(index + 1))]++;
        }

        double chiSquared = Arrays.stream(seen)
                .mapToDouble(times -> (times - 20.0) * (times - 20.0) / 20)
                .sum();
        assertThat(Math.abs(chiSquared - pairs)).isLessThan(4 * Math.sqrt(2.0 * pairs));
    }

    @Test
    void countsBeyondAWordAreSampledUniformlyToo() {
        // Mirroring a ladder's walks keeps their length, so the first and last rungs are used equally often.
        Board ladder = Board.empty(2, 150);
        List<String> samples = samples(Settings.DEFAULT, ladder, 224, 1, 2000);

        assertThat(samples).doesNotHaveDuplicates().allMatch(walk -> Enumerator.isWalk(ladder, 224, walk));
        assertThat(samples.stream().filter(walk -> walk.startsWith("D")).count())
                .isBetween(900L, 1100L);
        assertThat(samples.stream().filter(walk -> walk.endsWith("D")).count()).isBetween(900L, 1100L);
    }

    @Test
    void shortestWalksAreSampledOnABoardTooWideToSweep() {
        Board board = Board.empty(40, 40);

        assertThat(samples(Settings.DEFAULT, board, 78, 1, 50))
                .doesNotHaveDuplicates()
                .allMatch(walk -> Enumerator.isWalk(board, 78, walk));
    }

    @Test
    void aSampleDependsOnlyOnItsSeedAndNumber() {
        Settings other = Settings.DEFAULT.withTechniques(Techniques.NONE).withEngine(Engine.SPLIT);
        List<String> samples = samples(Settings.DEFAULT, CHAIN, 22, 7, 20);

        assertThat(samples(other, CHAIN, 22, 7, 20)).isEqualTo(samples);
        assertThat(samples(other, CHAIN, 22, 8, 20)).isNotEqualTo(samples);
        try (WalkSampler sampler = new Policy(other, Workers.ALONE).sampler(CHAIN.maze(), 22)) {
            Walk walk = new Walk();
            sampler.sample(7, 19, walk);
            assertThat(walk.moves(CHAIN.width())).isEqualTo(samples.get(19));
        }
    }

    /** These may change with the version, but not with the JDK or the machine. */
    @Test
    void aSeedMeansTheSameOnEveryJava() {
        assertThat(samples(Settings.DEFAULT, Board.empty(5, 5), 12, 7, 2))
                .containsExactly("RDRRRDDLLDRR", "RRRDDLLDDRRR");
    }

    @Test
    void itHoldsMemoryUntilClosedAndNoneIfItFails() {
        MemoryBudget budget = new MemoryBudget(16 << 20);
        Policy policy = new Policy(Leases.within(budget, Settings.DEFAULT), Workers.ALONE);

        try (WalkSampler fits = policy.sampler(Board.empty(7, 7).maze(), 30)) {
            assertThat(fits).isNotNull();
            assertThat(budget.left()).isLessThan(16 << 20);
        }
        WalkSampler tooLarge = policy.sampler(Board.empty(12, 12).maze(), 80);

        assertThat(tooLarge).isNull();
        assertThat(policy.meter().stop()).isEqualTo(Reason.MEMORY);
        assertThat(budget.left()).isEqualTo(16 << 20);
    }

    private static void assertNumbersEachWalkOnce(Board board) {
        List<String> all = Enumerator.walks(board);
        Policy policy = new Policy(Settings.DEFAULT, Workers.ALONE);
        Walk walk = new Walk();
        for (int steps = 0; steps <= board.cells().length; steps++) {
            int length = steps;
            try (WalkSampler sampler = policy.sampler(board.maze(), steps)) {
                List<String> numbered = new ArrayList<>();
                int count = sampler == null
                        ? 0
                        : sampler.numbering().counts().get(steps).intValueExact();
                for (int rank = 0; rank < count; rank++) {
                    walk.set(sampler.numbering().walk(steps, BigInteger.valueOf(rank)));
                    numbered.add(walk.moves(board.width()));
                }
                assertThat(numbered.stream().sorted().toList())
                        .isEqualTo(all.stream()
                                .filter(moves -> moves.length() == length)
                                .sorted()
                                .toList());
                assertThat(policy.meter().stop()).isNull();
            }
        }
    }

    private static List<String> samples(Settings settings, Board board, int steps, long seed, int count) {
        List<String> samples = new ArrayList<>();
        try (WalkSampler sampler = new Policy(settings, Workers.ALONE).sampler(board.maze(), steps)) {
            Walk walk = new Walk();
            for (int index = 0; index < count; index++) {
                sampler.sample(seed, index, walk);
                samples.add(walk.moves(board.width()));
            }
        }
        return samples;
    }
}
