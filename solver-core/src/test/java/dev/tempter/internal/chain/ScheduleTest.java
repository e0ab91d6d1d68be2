package dev.tempter.internal.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Reason;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.methods.CountDensely;
import dev.tempter.internal.methods.CountShortWalks;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import dev.tempter.testing.Leases;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The law itself, on made-up methods whose costs are known. */
class ScheduleTest {
    private static final double DOUBT = 8;
    private static final long NEVER = Long.MAX_VALUE / 2;

    /** Answers in one run of so many nodes, and keeps nothing from one that is shorter. */
    private record Costly(long nodes, double guess, long bytes) implements Method {
        @Override
        public double estimate(Inquiry inquiry, Block block) {
            return guess;
        }

        @Override
        public boolean run(Turn turn) {
            turn.lease().take(bytes);
            long spent = Math.min(nodes, turn.meter().allowance());
            turn.meter().spend(spent);
            if (spent == nodes) {
                turn.block().ruleOut(turn.wanted());
            }
            return true;
        }
    }

    @Property(seed = "1", tries = 500)
    void theCheapestMethodAnswersWithinAMultipleOfItsNodesWhateverTheEstimates(@ForAll Random random) {
        long cheapest = 1L << random.nextInt(40);
        List<Method> methods = new ArrayList<>();
        for (long nodes : new long[] {cheapest, NEVER, NEVER}) {
            methods.add(new Costly(nodes, random.nextInt(4) == 0 ? 0 : Math.pow(2, random.nextInt(60)), 0));
        }
        Collections.shuffle(methods, random);

        Meter meter = settle(methods);

        assertThat(meter.stop()).isNull();
        // Its budget overshoots at most four times, it is delayed by the doubt, and two rivals have their margins.
        assertThat((double) meter.nodes()).isLessThan(4 * DOUBT * 25 * (cheapest + 1000));
    }

    @Test
    void aRightEstimateWastesLittle() {
        long nodes = 1 << 30;

        Meter meter = settle(List.of(new Costly(NEVER, 100.0 * nodes, 0), new Costly(nodes, nodes, 0)));

        assertThat(meter.nodes()).isLessThan(nodes * 3 / 2);
    }

    @Test
    void aMethodWithoutRoomDropsOutAndOnlyAnEmptyListGivesUp() {
        Method greedy = new Costly(1, 0, 1 << 30);

        assertThat(settle(List.of(greedy, new Costly(1 << 20, 0, 0))).stop()).isNull();
        assertThat(settle(List.of(greedy, greedy)).stop()).isEqualTo(Reason.MEMORY);
    }

    @Test
    void aMethodThatFirstEstimatesStillCountsWhenItIsTheLast() {
        WideBoard board = WideBoard.of(Board.empty(5, 5).maze());
        for (Method method : List.of(new CountDensely(), new CountShortWalks())) {
            Chain chain = new Chain(board, 24, Techniques.DEFAULT, Block.Walks.UNWANTED);
            Meter meter = new Meter(Limits.NONE);
            Table table = new Table(DOUBT, List.of(new Table.Row(Stage.SWEEP, () -> method, 1, 1, 1)));

            new Schedule(Settings.DEFAULT, Workers.ALONE, Leases.ample(), meter)
                    .settle(table, new Inquiry(chain, Question.COUNT, 24));

            assertThat(meter.stop()).isNull();
            assertThat(chain.numbering(24, meter).counts().get(24)).isEqualTo(104);
        }
    }

    private static Meter settle(List<Method> methods) {
        List<Table.Row> rows = methods.stream()
                .map(method -> new Table.Row(Stage.SWEEP, () -> method, 1, 1, 0.001))
                .toList();
        Chain chain = new Chain(WideBoard.of(Board.empty(9, 9).maze()), 20, Techniques.DEFAULT, Block.Walks.UNWANTED);
        Meter meter = new Meter(Limits.NONE);
        new Schedule(Settings.DEFAULT, Workers.ALONE, Leases.of(1 << 20), meter)
                .settle(new Table(DOUBT, rows), new Inquiry(chain, Question.SOLVE, 20));
        return meter;
    }
}
