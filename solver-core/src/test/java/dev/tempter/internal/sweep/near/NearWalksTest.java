package dev.tempter.internal.sweep.near;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Reason;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.sweep.Numbering;
import dev.tempter.internal.sweep.wide.WideSweep;
import dev.tempter.internal.sweep.wide.Window;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.MemoryLease;
import dev.tempter.internal.work.Meter;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import dev.tempter.testing.Leases;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NearWalksTest {
    @Property(seed = "1", tries = 300)
    void countsAndNumbersTheWalksThatTheEnumeratorFinds(@ForAll Random random) {
        Board board = Boards.random(random);
        List<String> all = Enumerator.walks(board);
        if (all.isEmpty()) {
            return;
        }
        int most = Enumerator.counts(board).firstKey() + random.nextInt(16);
        WideBoard wide = WideBoard.of(board.maze());
        try (MemoryLease lease = Leases.ample()) {
            Numbering near = new NearWalks(wide, lease, Workers.ALONE).count(0, most, true, new Meter(Limits.NONE));

            assertThat(near.counts()).isEqualTo(Enumerator.counts(board).headMap(most + 1));
            List<String> numbered = new ArrayList<>();
            near.counts().forEach((length, count) -> {
                for (int rank = 0; rank < count.intValueExact(); rank++) {
                    Walk walk = new Walk();
                    walk.set(wide.mazeCells(near.walk(length, BigInteger.valueOf(rank))));
                    numbered.add(walk.moves(board.width()));
                }
            });
            assertThat(new TreeSet<>(numbered))
                    .hasSameSizeAs(numbered)
                    .isEqualTo(new TreeSet<>(
                            all.stream().filter(moves -> moves.length() <= most).toList()));
        }
    }

    @Property(seed = "2", tries = 25)
    void agreesWithTheSweepOnCountsBeyondAWord(@ForAll Random random) {
        int width = random.nextInt(60, 120);
        char[] cells = Board.empty(6, width).cells();
        random.ints(12, width, 5 * width).forEach(cell -> cells[cell] = 'X');
        WideBoard board = WideBoard.of(Board.of(cells, width).maze());
        int most = board.shortestWalk().length - 1 + 2 * random.nextInt(3, 7);
        Meter meter = new Meter(Limits.NONE);
        WideSweep sweep = new WideSweep(board);

        try (MemoryLease lease = Leases.ample()) {
            assertThat(new NearWalks(board, lease, Workers.ALONE)
                            .count(0, most, false, meter)
                            .counts())
                    .isEqualTo(sweep.count(Window.of(board, 0, most), false, lease, Workers.ALONE, meter)
                            .counts());
        }
    }

    @Test
    void matchesOeisA225877BetweenAdjacentCellsOfAnOpenPlane() {
        char[] cells = ".".repeat(30 * 30).toCharArray();
        cells[15 * 30 + 14] = 'S';
        cells[15 * 30 + 15] = 'D';

        assertThat(new Policy(Settings.DEFAULT, Workers.ALONE)
                        .count(Board.of(cells, 30).maze(), 21)
                        .byLength()
                        .get(21))
                .isEqualTo(4_945_292);
    }

    @Test
    void shortestWalksAcrossAWideBoardAreABinomialCoefficient() {
        BigInteger binomial = BigInteger.ONE;
        for (int taken = 1; taken <= 99; taken++) {
            binomial = binomial.multiply(BigInteger.valueOf(99 + taken)).divide(BigInteger.valueOf(taken));
        }

        assertThat(new Policy(Settings.DEFAULT, Workers.ALONE)
                        .count(Board.empty(100, 100).maze(), 198)
                        .byLength()
                        .get(198))
                .isEqualTo(binomial);
    }

    @Test
    void aCountThatOutgrowsTheBudgetIsUnknownAndKeepsNoMemory() {
        MemoryBudget budget = new MemoryBudget(2 << 20);
        Policy policy = new Policy(Leases.within(budget, Settings.DEFAULT), Workers.ALONE);

        assertThat(policy.count(Board.empty(40, 40).maze(), 78 + 16).verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(policy.meter().stop()).isEqualTo(Reason.MEMORY);
        assertThat(budget.left()).isEqualTo(2 << 20);
    }
}
