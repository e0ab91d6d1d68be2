package dev.tempter.internal.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Reason;
import dev.tempter.Verdict;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.MemoryBudget;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import dev.tempter.testing.Leases;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TotalTest {
    private final Policy policy = new Policy(Settings.DEFAULT, Workers.ALONE);

    @Property(seed = "1", tries = 300)
    void agreesWithTheEnumeratorWhateverTheRules(@ForAll Random random) {
        Board board = Boards.random(random);
        Settings settings =
                Settings.DEFAULT.withTechniques(new Techniques(random.nextInt() & Techniques.DEFAULT.mask()));
        BigInteger expected = Enumerator.counts(board).values().stream().reduce(BigInteger.ZERO, BigInteger::add);

        Answer.Counts total = new Policy(settings, Workers.ALONE).count(Question.COUNT_TOTAL, board.maze(), 0);

        assertThat(total.total()).isEqualTo(expected);
        assertThat(total.verdict()).isEqualTo(Answer.verdictOf(expected.signum() > 0));
    }

    @Test
    void aWindingCorridorTwoCellsWideIsNarrowWhereverItsEndsAre() {
        for (Board board : List.of(spiral(0, 0), spiral(3, 50))) {
            Answer.Counts total = policy.count(Question.COUNT_TOTAL, board.maze(), 0);

            assertThat(total.total().bitLength()).isGreaterThan(1000);
            assertThat(policy.meter().nodes()).isLessThan(100L * board.maze().openCells());
            assertThat(policy.count(Question.COUNT_TOTAL, board.transposed().maze(), 0)
                            .total())
                    .isEqualTo(total.total());
        }
    }

    @Test
    void aTotalThatCannotFitIsRefused() {
        Policy small = new Policy(Leases.within(new MemoryBudget(4 << 20), Settings.DEFAULT), Workers.ALONE);

        assertThat(small.count(Question.COUNT_TOTAL, Board.empty(22, 22).maze(), 0)
                        .verdict())
                .isEqualTo(Verdict.UNKNOWN);
        assertThat(small.meter().stop()).isEqualTo(Reason.MEMORY);
    }

    /** A corridor that winds inwards from the top left corner, with the door at its inner end. */
    private static Board spiral(int startRow, int startColumn) {
        int side = 101;
        char[] cells = "X".repeat(side * side).toCharArray();
        int[] offsets = {1, side, -1, -side};
        int corner = 0;
        for (int leg = 0, length = side - 2; length > 0; length -= leg >= 2 && leg % 2 == 0 ? 3 : 0, leg++) {
            for (int step = 0; step <= length; step++) {
                corner += step == 0 ? 0 : offsets[leg % 4];
                for (int cell : new int[] {corner, corner + 1, corner + side, corner + side + 1}) {
                    cells[cell] = '.';
                }
            }
        }
        cells[startRow * side + startColumn] = 'S';
        cells[corner] = 'D';
        return Board.of(cells, side);
    }
}
