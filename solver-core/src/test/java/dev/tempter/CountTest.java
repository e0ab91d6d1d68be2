package dev.tempter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tempter.testing.Board;
import java.math.BigInteger;
import java.util.Collection;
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

    @Test
    void aLimitLeavesACountUndecided() {
        Solver limited = Solver.create(SolverOptions.defaults().withMaxNodes(100));

        assertThatThrownBy(() -> limited.countByLength(Board.empty(9, 9).puzzle(0)))
                .isInstanceOf(UndecidedException.class);
    }
}
