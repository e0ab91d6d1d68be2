package dev.tempter.testing;

import static org.assertj.core.api.Assertions.fail;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.policy.Policy;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Question;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.function.Function;

/** Holds the answers of one long-lived policy to the oracle's. It runs millions of times, so builds messages lazily. */
public final class Examiner {
    private final Settings settings;
    private final Policy policy;
    private final Function<Board, Maze> mazes;

    public Examiner(Settings settings, Workers workers) {
        this(settings, workers, Board::maze);
    }

    public Examiner(Settings settings, Workers workers, Function<Board, Maze> mazes) {
        this.mazes = mazes;
        this.settings = settings;
        this.policy = new Policy(settings, workers);
    }

    /** Asks for every T, with and without the walk, then for the lengths and the longest walk. */
    public void examine(Board board, Set<Integer> lengths) {
        Maze maze = mazes.apply(board);
        for (int steps = 0; steps <= maze.openCells() + 1; steps++) {
            solve(board, maze, steps, lengths.contains(steps));
        }
        Answer.AllLengths all = policy.lengths(maze);
        expect(board, "any length", Answer.verdictOf(!lengths.isEmpty()), all.verdict());
        if (!lengths.isEmpty()) {
            List<Integer> found = Arrays.stream(all.known().toArray()).boxed().toList();
            expect(board, "lengths", List.copyOf(new TreeSet<>(lengths)), found);
        }
        int most = lengths.isEmpty() ? -1 : Collections.max(lengths);
        Answer.AllLengths longest = policy.longest(maze, true);
        expect(board, "any longest", Answer.verdictOf(most >= 0), longest.verdict());
        expect(board, "longest", most, longest.found());
        expect(board, "bound", most, longest.bound());
        if (most >= 0) {
            replay(board, most);
        }
    }

    /** Asks for the whole distribution, and for the count of each T near it. */
    public void count(Board board, SortedMap<Integer, BigInteger> counts) {
        Maze maze = mazes.apply(board);
        expect(
                board,
                "counts",
                counts,
                policy.count(Question.COUNT_BY_LENGTH, maze, 0).byLength());
        for (int steps = 0; steps <= (counts.isEmpty() ? maze.manhattan() : counts.lastKey()) + 2; steps++) {
            expect(
                    board,
                    steps,
                    counts.subMap(steps, steps + 1),
                    policy.count(maze, steps).byLength());
        }
    }

    public void solve(Board board, int steps, boolean exists) {
        solve(board, mazes.apply(board), steps, exists);
    }

    private void solve(Board board, Maze maze, int steps, boolean exists) {
        Answer answer = policy.solve(maze, steps, true);
        expect(board, steps, Answer.verdictOf(exists), answer.verdict());
        if (exists) {
            replay(board, steps);
            expect(board, steps, Verdict.YES, policy.solve(maze, steps, false).verdict());
        }
    }

    private void replay(Board board, int steps) {
        String moves = policy.walk().moves(board.width());
        if (!Enumerator.isWalk(board, steps, moves)) {
            fail("'%s' is no walk of %d steps in %s, with %s", moves, steps, board, settings);
        }
    }

    private void expect(Board board, Object asked, Object expected, Object actual) {
        if (!expected.equals(actual)) {
            fail("asked for %s in %s: expected %s but got %s, with %s", asked, board, expected, actual, settings);
        }
    }
}
