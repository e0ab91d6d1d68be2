package dev.tempter.cli.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Solver;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PlainProofTest {
    @Property(seed = "1", tries = 300)
    void agreesWithTheEnumeratorOnEveryLengthAndEveryBound(@ForAll Random random) {
        Board board = Boards.random(random);
        Set<Integer> lengths = Enumerator.counts(board).keySet();
        Maze maze = board.maze();
        for (int steps = 0; steps <= maze.openCells(); steps++) {
            int least = steps;
            assertThat(hasWalk(maze, steps, steps))
                    .as("%d in%n%s", steps, board)
                    .isEqualTo(lengths.contains(steps));
            assertThat(hasWalk(maze, steps, maze.openCells()))
                    .isEqualTo(lengths.stream().anyMatch(length -> length >= least));
        }
    }

    @Property(seed = "2", tries = 10)
    void agreesWithTheSolverOnTheLongestWalkOfAWiderMaze(@ForAll Random random) {
        Board board = Boards.scattered(random, random.nextInt(7, 10), random.nextInt(9, 14));
        int longest = Solver.create().longest(board.puzzle(0)).steps().orElse(-1);

        assertThat(hasWalk(board.maze(), longest + 1, 999)).isFalse();
        assertThat(hasWalk(board.maze(), Math.max(0, longest), 999)).isEqualTo(longest > 0);
    }

    private static boolean hasWalk(Maze maze, int least, int most) {
        return new PlainProof(maze.words(), maze.rows(), maze.columns(), maze.start(), maze.door())
                        .hasWalk(least, most, states -> false)
                == PlainProof.Answer.SOME;
    }
}
