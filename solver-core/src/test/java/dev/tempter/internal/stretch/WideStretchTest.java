package dev.tempter.internal.stretch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.rules.WideDegrees;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WideStretchTest {
    /** The boards are not cut into blocks, so they have dead ends, bridges and faces that pass a cell twice. */
    @Property(seed = "1", tries = 150)
    void annealingLeavesOneWalkAndNeverAShorterOne(@ForAll Random random) {
        int height = random.nextInt(3, 24);
        int width = random.nextInt(3, 24);
        Board picture = Boards.withWalls(random, height, width, random.nextInt(height * width / 3));
        WideBoard board = WideBoard.of(picture.maze());
        int[] shortest = board.shortestWalk();
        if (shortest.length == 0) {
            return;
        }
        Edges edges = new Edges(board);
        edges.lay(shortest);
        Annealing annealing = new Annealing(board, edges, new SplittableRandom(random.nextLong()));
        for (int round = 0; round < 4; round++) {
            int before = edges.count();
            if (round == 0) {
                annealing.spread(board.size(), meter(Limits.UNLIMITED));
            } else {
                annealing.improve(8, board.size(), meter(random.nextBoolean() ? 300 : Limits.UNLIMITED));
            }
            assertThat(edges.count()).isGreaterThanOrEqualTo(before);
            assertIsWalk(picture, board, edges.toWalk(), edges.count());
        }
    }

    @Test
    void aFlipTakesTheWalkRoundAWall() {
        Board picture = Board.of("""
                ....
                .XX.
                .XX.
                S..D
                """);
        WideBoard board = WideBoard.of(picture.maze());
        assertIsWalk(picture, board, stretch(board, 0), 9);
    }

    @Test
    void onePassSpreadsAWalkOverScatteredWalls() {
        Random random = new Random(1);
        char[] cells = Board.empty(200, 200).cells();
        for (int cell = 2 * 200; cell < cells.length - 2 * 200; cell++) {
            cells[cell] = random.nextInt(5) == 0 ? 'X' : '.';
        }
        Board picture = Board.of(cells, 200);
        WideBoard board = WideBoard.of(picture.maze());
        int[] walk = stretch(board, 0);
        assertIsWalk(picture, board, walk, walk.length - 1);
        assertThat(walk.length).isGreaterThan(board.openCells() * 6 / 10);
    }

    @Test
    void aMazeWithLoopsGetsAWalkNearItsBound() {
        Board picture = mazeWithLoops(new Random(1), 81);
        WideBoard board = WideBoard.of(picture.maze());
        int bound = new WideDegrees(board, board.shortestWalk()).mostSteps(meter(Limits.UNLIMITED));
        int[] walk = stretch(board, 2_000_000);
        assertIsWalk(picture, board, walk, walk.length - 1);
        assertThat(walk.length).isGreaterThan(bound * 85 / 100);
    }

    private static int[] stretch(WideBoard board, long nodes) {
        return new WideStretch(board, board.shortestWalk(), 1).stretch(board.size(), meter(nodes));
    }

    private static Meter meter(long nodes) {
        Meter meter = new Meter(Limits.NONE.withMaxNodes(nodes));
        meter.begin();
        return meter;
    }

    private static void assertIsWalk(Board picture, WideBoard board, int[] cells, int steps) {
        Walk walk = new Walk();
        walk.set(board.mazeCells(cells));
        assertThat(Enumerator.isWalk(picture, steps, walk.moves(picture.width())))
                .as("%s", picture)
                .isTrue();
    }

    /** Corridors one cell wide, in which each junction opens at least three of its four ways where it can. */
    private static Board mazeWithLoops(Random random, int side) {
        char[] cells = new char[side * side];
        Arrays.fill(cells, 'X');
        for (int row = 0; row < side; row += 2) {
            for (int column = 0; column < side; column += 2) {
                cells[row * side + column] = '.';
                List<Integer> ways = waysFrom(row, column, side);
                Collections.shuffle(ways, random);
                ways.sort((one, other) -> cells[one] - cells[other]);
                ways.subList(0, Math.min(3, ways.size())).forEach(way -> cells[way] = '.');
            }
        }
        cells[0] = 'S';
        cells[cells.length - 1] = 'D';
        return Board.of(cells, side);
    }

    private static List<Integer> waysFrom(int row, int column, int side) {
        List<Integer> ways = new ArrayList<>();
        for (int change : new int[] {-1, 1}) {
            if (row + change >= 0 && row + change < side) {
                ways.add((row + change) * side + column);
            }
            if (column + change >= 0 && column + change < side) {
                ways.add(row * side + column + change);
            }
        }
        return ways;
    }
}
