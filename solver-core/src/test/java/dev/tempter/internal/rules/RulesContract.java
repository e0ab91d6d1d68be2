package dev.tempter.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.tempter.internal.experiments.Experiments;
import dev.tempter.internal.settings.Catalog;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the rules must do, in either of their forms. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class RulesContract {
    /** The techniques that refute a position of the search. */
    static final List<Technique> RULES = Technique.STANDARD.subList(0, Technique.DEGREES.id() + 1);

    private final List<Board> boards = boards();

    abstract Stream<Technique> rules();

    /** Whether the rules refute the starting position. */
    abstract boolean refutes(Techniques techniques, Board board, int steps);

    /** Whether the rules pass every position on a walk, given by its cells, and keep the cells still ahead. */
    abstract boolean accepts(Techniques techniques, Board board, int[] walk);

    @ParameterizedTest
    @MethodSource("rules")
    void aRuleRejectsNoPrefixOfAnyWalk(Technique rule) {
        acceptsEveryWalk(rule.label(), Catalog.techniques(rule.label()));
    }

    @Test
    void allRulesTogetherRejectNoPrefixOfAnyWalk() {
        acceptsEveryWalk(
                "one of all rules",
                new Techniques(rules().mapToInt(Technique::bit).sum(), Experiments.rules()));
    }

    @ParameterizedTest
    @MethodSource("rules")
    void aRuleRefutesSomePuzzleThatHasCellsEnough(Technique rule) {
        assertThat(boards).anyMatch(board -> refutesSomeT(Catalog.techniques(rule.label()), board));
    }

    @Test
    void noRuleRunsWhenAllAreOff() {
        assertThat(boards).noneMatch(board -> refutesSomeT(Techniques.NONE, board));
    }

    @Test
    void onlyBlocksSeesThatAPocketCannotBeLeft() {
        Board pocket = Board.of("""
                S.D
                X.X
                ...
                ...
                """);

        assertThat(refutes(Catalog.techniques("blocks"), pocket, 6)).isTrue();
        assertThat(refutes(Catalog.techniques("dead-ends,colours"), pocket, 6)).isFalse();
    }

    private boolean refutesSomeT(Techniques techniques, Board board) {
        return IntStream.range(1, board.maze().openCells()).anyMatch(steps -> refutes(techniques, board, steps));
    }

    private void acceptsEveryWalk(String name, Techniques techniques) {
        int walks = 0;
        for (Board board : boards) {
            for (String walk : Enumerator.walks(board)) {
                if (!accepts(techniques, board, cellsOf(board, walk))) {
                    fail("%s rejects %s in %s", name, walk, board);
                }
                walks++;
            }
        }
        assertThat(walks).isGreaterThan(boards.size());
    }

    private static int[] cellsOf(Board board, String walk) {
        int[] change = {-board.width(), board.width(), -1, 1};
        int[] cells = new int[walk.length() + 1];
        cells[0] = board.indexOf('S');
        for (int step = 0; step < walk.length(); step++) {
            cells[step + 1] = cells[step] + change["UDLR".indexOf(walk.charAt(step))];
        }
        return cells;
    }

    private static List<Board> boards() {
        Random random = new Random(1);
        return Stream.generate(() -> Boards.random(random)).limit(100).toList();
    }
}
