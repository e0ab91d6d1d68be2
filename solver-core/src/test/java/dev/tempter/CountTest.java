package dev.tempter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class CountTest {
    private final Solver solver = Solver.create();

    @ParameterizedTest
    @CsvFileSource(resources = "published-counts.csv")
    void matchesThePublishedCounts(int side, int steps, BigInteger count) {
        assertThat(solver.count(Board.empty(side, side).puzzle(steps))).isEqualTo(count);
    }

    @Test
    void countsEveryWalkAlongALadderExactly() {
        // A walk may take any rungs but the last, which the door's side then settles.
        Collection<BigInteger> counts =
                solver.countByLength(Board.empty(2, 300).puzzle(0)).values();

        assertThat(counts.stream().reduce(BigInteger::add)).contains(BigInteger.TWO.pow(299));
    }

    @Property(seed = "1", tries = 25)
    void rulesDoNotChangeACountOnBoardsLargeEnoughForTheDenseSweep(@ForAll Random random) {
        Board board = Boards.withWalls(random, 6, 6, 3);
        Map<Integer, BigInteger> expected = Enumerator.counts(board);

        for (String rules : List.of("none", "parity,manhattan", "blocks", "default")) {
            Solver ruled = solver.with(options -> options.withRules(rules));
            for (int steps = 0; steps <= 6 * 6; steps++) {
                assertThat(ruled.count(board.puzzle(steps))).isEqualTo(expected.getOrDefault(steps, BigInteger.ZERO));
            }
        }
    }

    @Test
    void aLimitLeavesACountUndecided() {
        Solver limited = Solver.create(SolverOptions.defaults().withMaxNodes(100));

        assertThatThrownBy(() -> limited.countByLength(Board.empty(9, 9).puzzle(0)))
                .isInstanceOf(UndecidedException.class);
    }
}
