package dev.tempter.internal.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import dev.tempter.testing.Enumerator;
import dev.tempter.testing.Family;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever any engine, set of rules, sibling question or symmetry settles in N nodes, {@code auto} settles in about N too. */
class LawTest {
    private static final long MULTIPLE = 64;

    /** The constant is about the first budgets of all methods together, which are so many nodes a cell. */
    private static final long NODES_PER_CELL = 2500;

    /** Nodes for a rival. Those of a search are dear, so it has fewer. */
    private static final long RIVAL_NODES = 50_000;

    private static final long RIVAL_SEARCH_NODES = 1000;

    @ParameterizedTest
    @EnumSource(Family.class)
    void autoKeepsUpWithEveryRival(Family family) {
        Random random = new Random(family.ordinal());
        int settled = 0;
        for (int round = 0; round < 4; round++) {
            Board board = family.board(random, random.nextInt(9, 24), random.nextInt(15, 50));
            int shortest = WideBoard.of(board.maze()).shortestWalk().length - 1;
            int longest = within(RIVAL_NODES, Settings.DEFAULT)
                    .longest(board.maze(), false)
                    .found();
            for (int steps : new int[] {shortest + 2, shortest + 2 * random.nextInt(2, 8), longest - 2, longest + 2}) {
                settled += shortest > 0 && keepsUp(board, steps, random) ? 1 : 0;
            }
        }
        assertThat(settled).as("cases that a rival settled").isGreaterThan(6);
    }

    private static boolean keepsUp(Board board, int steps, Random random) {
        Rivals rivals = new Rivals();
        for (Engine engine : List.of(Engine.AUTO, Engine.SEARCH, Engine.SWEEP)) {
            long nodes = engine == Engine.SEARCH ? RIVAL_SEARCH_NODES : RIVAL_NODES;
            for (int rules : new int[] {-1, random.nextInt()}) {
                Techniques techniques = new Techniques(rules & Techniques.DEFAULT.mask());
                Policy policy =
                        within(nodes, Settings.DEFAULT.withEngine(engine).withTechniques(techniques));
                rivals.add(policy.solve(turned(board, random), steps, false).verdict(), policy);
            }
        }
        Policy sibling = within(RIVAL_NODES, Settings.DEFAULT);
        Answer.AllLengths all = sibling.lengths(turned(board, random));
        rivals.add(
                all.verdict() == Verdict.YES ? Answer.verdictOf(all.known().contains(steps)) : all.verdict(), sibling);
        Answer.Counts counts = sibling.count(turned(board, random), steps);
        long countNodes = sibling.meter().nodes();
        rivals.add(counts.verdict(), sibling);
        if (rivals.verdicts.isEmpty()) {
            return false;
        }

        long constant = NODES_PER_CELL * board.cells().length;
        Policy auto = within(MULTIPLE * rivals.nodes + constant, Settings.DEFAULT);
        Verdict verdict = auto.solve(board.maze(), steps, true).verdict();
        assertThat(rivals.verdicts).as(board.text(steps)).containsOnly(verdict);
        if (verdict == Verdict.YES) {
            assertThat(Enumerator.isWalk(board, steps, auto.walk().moves(board.width())))
                    .isTrue();
        }
        if (verdict == Verdict.NO || counts.verdict() == Verdict.YES) {
            long nodes = verdict == Verdict.NO ? rivals.nodes : countNodes;
            Answer.Counts own =
                    within(MULTIPLE * nodes + constant, Settings.DEFAULT).count(board.maze(), steps);
            assertThat(own.verdict()).as(board.text(steps)).isEqualTo(verdict);
            assertThat(own.total()).as(board.text(steps)).isEqualTo(counts.total());
        }
        return true;
    }

    /** What those who settled a case said, and the fewest nodes that any took. */
    private static final class Rivals {
        private final List<Verdict> verdicts = new ArrayList<>();
        private long nodes = Long.MAX_VALUE;

        void add(Verdict verdict, Policy policy) {
            if (verdict != Verdict.UNKNOWN) {
                verdicts.add(verdict);
                nodes = Math.min(nodes, policy.meter().nodes());
            }
        }
    }

    /** In any orientation, and from either end. */
    private static Maze turned(Board board, Random random) {
        Maze maze = board.orientations().get(random.nextInt(8)).maze();
        return random.nextBoolean()
                ? maze
                : new Maze(maze.rows(), maze.columns(), maze.words(), maze.door(), maze.start());
    }

    private static Policy within(long nodes, Settings settings) {
        return new Policy(settings.withMaxNodes(nodes), Workers.ALONE);
    }
}
