package dev.tempter.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the search on edges, with nothing before or behind it, to the enumerator and to the bare sweep. */
class EdgeSearchTest {
    private final Meter meter = new Meter(Limits.NONE);

    @ParameterizedTest
    @CsvSource({"1,5", "5,1", "2,4", "3,3"})
    void everyTinyMazeGetsTheEnumeratorsLongestWalk(int rows, int columns) {
        Boards.every(rows, columns).forEach(board -> agree(board, enumerated(board)));
    }

    @Test
    void soDoRandomOnes() {
        Random random = new Random(1);
        for (int count = 0; count < 150; count++) {
            Board board = Boards.random(random);
            agree(board, enumerated(board));
        }
    }

    /** Rows of more than 61 cells put a cell's neighbours more than a word away. */
    @ParameterizedTest
    @CsvSource({"3,40,5", "40,3,5", "9,9,10", "11,12,22", "33,9,22", "17,17,33", "4,62,8", "3,70,5"})
    void oddShapesGetTheSweepsLongestWalk(int rows, int columns, int wallPercent) {
        Random random = new Random(2);
        Settings bare = Settings.DEFAULT.withEngine(Engine.SWEEP).withTechniques(Techniques.NONE);
        for (int count = 0; count < 25; count++) {
            Board board = Boards.withWalls(random, rows, columns, rows * columns * wallPercent / 100);
            agree(
                    board,
                    new Policy(bare, Workers.ALONE).longest(board.maze(), false).found());
        }
    }

    /** The flow fills both rooms, one of them with loops, but a walk can pass through only one. */
    @Test
    void aRoomThatNoLongestWalkEntersIsGivenUpInAFewNodes() {
        Board board = Board.of("""
                ........
                ........
                ........
                ........
                .XXXXXX.
                S......D
                X......X
                X......X
                X......X
                X......X
                X......X
                X......X
                """);

        agree(board, 43);

        assertThat(meter.nodes()).isLessThan(20);
    }

    private static int enumerated(Board board) {
        return Enumerator.counts(board).keySet().stream().reduce(-1, Math::max);
    }

    private void agree(Board board, int longest) {
        WideBoard wide = WideBoard.of(board.maze());
        meter.begin();
        EdgeSearch search = new EdgeSearch(wide, meter);
        assertThat(search.bound(1)).as("%s", board).isGreaterThanOrEqualTo(longest);
        assertThat(search.reaches(Math.max(1, longest + 1))).as("%s", board).isEqualTo(Verdict.NO);
        for (int least = longest; least > 0 && least >= longest - 10; least -= 10) {
            assertThat(search.reaches(least)).as("%s", board).isEqualTo(Verdict.YES);
            Walk walk = new Walk();
            walk.set(wide.mazeCells(search.walk()));
            assertThat(walk.steps()).isBetween(least, longest);
            assertThat(Enumerator.isWalk(board, walk.steps(), walk.moves(board.width())))
                    .as("%s", board)
                    .isTrue();
        }
    }
}
