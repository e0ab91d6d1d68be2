package dev.tempter.internal.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Engine;
import dev.tempter.Reason;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.sweep.wide.WideSweep;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Question;
import dev.tempter.testing.Board;
import dev.tempter.testing.Leases;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class SweepLimitsTest {
    private static final Maze HUGE = Board.empty(1024, 1024).maze();

    @Test
    void aHugeBoardIsRefusedAsTooWideBeforeItsGraphIsBuilt() {
        Meter meter = meter(Limits.NONE);
        WideSweep sweep = new WideSweep(WideBoard.of(HUGE));

        assertThat(sweep.lengths(0, 500_000, false, Leases.of(0), Workers.ALONE, meter))
                .isNull();
        assertThat(sweep.states()).isInfinite();
    }

    @Test
    void aHugeCountIsRefusedOnlyIfItMustCrossTheWidePart() {
        int side = 1100;
        long[] open = Bits.create(side * side);
        for (int cell = 0; cell < side * side; cell++) {
            // The first row is a corridor, with one way down into the hall below.
            if (cell / side != 1 || cell % side == 1) {
                Bits.set(open, cell);
            }
        }
        Policy frugal = new Policy(Leases.within(new MemoryBudget(0), Settings.DEFAULT), Workers.ALONE);
        Policy ample = new Policy(Settings.DEFAULT, Workers.ALONE);
        Maze throughTheHall = new Maze(side, side, open, 0, side * side - 1);

        assertThat(frugal.count(Question.COUNT_TOTAL, throughTheHall, 0).verdict())
                .isEqualTo(Verdict.UNKNOWN);
        assertThat(frugal.meter().stop()).isEqualTo(Reason.WIDTH);
        assertThat(frugal.count(throughTheHall, 100_000).verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(frugal.meter().stop()).isEqualTo(Reason.WIDTH);
        assertThat(ample.count(Question.COUNT_TOTAL, new Maze(side, side, open, 0, side - 1), 0)
                        .total())
                .isOne();
        assertThat(ample.count(new Maze(side, side, open, 2 * side, 3 * side + 1), 2)
                        .total())
                .isEqualTo(2);
    }

    @Test
    void aWideOpenSquareSparesTheSearchForAnOrder() {
        Policy policy = new Policy(Settings.DEFAULT, Workers.ALONE);
        policy.count(Question.COUNT_BY_LENGTH, Board.empty(30, 30).maze(), 0);

        assertThat(policy.meter().stop()).isEqualTo(Reason.WIDTH);
        assertThat(policy.meter().nodes()).isZero();
    }

    @Test
    void theWorkBeforeASweepIsChargedToTheBudget() {
        MemoryBudget small = new MemoryBudget(1 << 20);
        Policy policy = new Policy(Leases.within(small, Settings.DEFAULT), Workers.ALONE);

        assertThat(policy.count(Board.empty(1024, 16).maze(), 16_000).verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(policy.meter().stop()).isEqualTo(Reason.MEMORY);
        assertThat(small.left()).isEqualTo(1 << 20);
    }

    @Test
    void aNamedSweepThatProvesTheLongestLengthNeedsNoRoomToTraceItsWalk() {
        Maze maze = Board.empty(10, 10).maze();
        Settings sweeping = Settings.DEFAULT.withEngine(Engine.SWEEP).withRules("-stretch,-cover");
        int proved = 0;
        for (long bytes = 1 << 16; proved < 3; bytes += bytes / 4) {
            Policy policy = new Policy(Leases.within(new MemoryBudget(bytes), sweeping), Workers.ALONE);
            if (policy.longest(maze, false).verdict() == Verdict.YES) {
                proved++;
                assertThat(policy.longest(maze, true).verdict()).isEqualTo(Verdict.YES);
                assertThat(policy.walk().steps()).isEqualTo(98);
            }
        }
    }

    @Test
    void cancellingAtAnyLookAtTheLimitsGivesNoWalkOrARightOne() {
        Board board = Board.empty(7, 7);
        int stopped = 0;
        for (int looks = 0; ; looks++) {
            AtomicInteger left = new AtomicInteger(looks);
            Meter meter = meter(Limits.NONE.withCancellation(() -> left.getAndDecrement() <= 0));
            WideSweep.Found found = new WideSweep(WideBoard.of(board.maze()))
                    .lengths(48, 48, true, Leases.ample(), Workers.ALONE, meter);
            if (found != null) {
                assertThat(found.longest()).hasSize(49).doesNotHaveDuplicates();
                break;
            }
            stopped++;
        }
        assertThat(stopped).isGreaterThan(2);
    }

    @Test
    void countingTheShortestWalksMeetsTheLimits() {
        Policy policy = new Policy(Settings.DEFAULT.withLimits(Limits.NONE.withMaxNodes(1000)), Workers.ALONE);

        assertThat(policy.count(Board.empty(200, 200).maze(), 398).verdict()).isEqualTo(Verdict.UNKNOWN);
    }

    @Test
    void theReasonAboutMemoryGivesTheBudgetAndHowToRaiseIt() {
        assertThat(Limits.describe(Reason.MEMORY))
                .contains((Runtime.getRuntime().maxMemory() >> 21) + " MB", "JAVA_OPTS=-Xmx", "java -Xmx");
    }

    private static Meter meter(Limits limits) {
        Meter meter = new Meter(limits);
        meter.begin();
        return meter;
    }
}
