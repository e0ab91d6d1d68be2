package dev.tempter.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.tempter.internal.board.Grid;
import dev.tempter.internal.experiments.Experiments;
import dev.tempter.internal.policy.Names;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import dev.tempter.testing.Enumerator;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WordRulesTest {
    private static final List<Board> BOARDS = boards();

    private static List<Board> boards() {
        Random random = new Random(1);
        return Stream.generate(() -> Boards.random(random)).limit(150).toList();
    }

    static Stream<Stage> rules() {
        return Stream.concat(Stage.RULES.stream(), Experiments.rules().stream().map(Experiments.Rule::stage));
    }

    @ParameterizedTest
    @MethodSource("rules")
    void aRuleRejectsNoPrefixOfAnyWalk(Stage rule) {
        acceptsEveryPrefix(Techniques.NONE.with(rule));
    }

    @Test
    void allRulesTogetherRejectNoPrefixOfAnyWalk() {
        acceptsEveryPrefix(rules().reduce(Techniques.NONE, Techniques::with, (first, second) -> second));
    }

    @ParameterizedTest
    @MethodSource("rules")
    void aRuleRefutesSomePuzzleThatHasCellsEnough(Stage rule) {
        WordRules rules = new WordRules(Techniques.NONE.with(rule), new Counters());

        assertThat(BOARDS)
                .anyMatch(board ->
                        IntStream.range(1, board.maze().openCells()).anyMatch(steps -> refutes(rules, board, steps)));
    }

    @Test
    void noRuleRunsWhenAllAreOff() {
        WordRules rules = new WordRules(Techniques.NONE, new Counters());

        assertThat(BOARDS)
                .noneMatch(board ->
                        IntStream.range(1, board.maze().openCells()).anyMatch(steps -> refutes(rules, board, steps)));
    }

    @Test
    void blocksSeesThatAPocketCannotBeLeft() {
        Board pocket = Board.of("""
                S.D
                X.X
                ...
                ...
                """);

        assertThat(refutes(new WordRules(Names.techniques("blocks"), new Counters()), pocket, 6))
                .isTrue();
        assertThat(refutes(new WordRules(Names.techniques("dead-ends,colours"), new Counters()), pocket, 6))
                .isFalse();
    }

    private static boolean refutes(WordRules rules, Board board, int steps) {
        long start = 1L << board.indexOf('S');
        long door = 1L << board.indexOf('D');
        rules.begin(Grid.of(board.width()), door);
        return rules.refutesByParity(start, steps)
                || rules.refute(board.maze().word() ^ start ^ door, start, steps) != null;
    }

    private static void acceptsEveryPrefix(Techniques techniques) {
        WordRules rules = new WordRules(techniques, new Counters());
        int walks = 0;
        for (Board board : BOARDS) {
            long door = 1L << board.indexOf('D');
            long open = board.maze().word();
            rules.begin(Grid.of(board.width()), door);
            for (String walk : Enumerator.walks(board)) {
                long[] cells = cellsOf(board, walk);
                long ahead = Arrays.stream(cells).sum() ^ door;
                long free = open ^ door;
                for (int step = 0; step < walk.length(); step++) {
                    free ^= cells[step];
                    ahead ^= cells[step];
                    int left = walk.length() - step;
                    if (rules.refutesByParity(cells[step], left)
                            || rules.refute(free, cells[step], left) != null
                            || (ahead & ~rules.usable()) != 0) {
                        fail("%s in %s is rejected, or loses a cell, after %d steps", walk, board, step);
                    }
                }
                walks++;
            }
        }
        assertThat(walks).isGreaterThan(BOARDS.size());
    }

    private static long[] cellsOf(Board board, String walk) {
        int[] change = {-board.width(), board.width(), -1, 1};
        long[] cells = new long[walk.length() + 1];
        cells[0] = 1L << board.indexOf('S');
        for (int step = 0; step < walk.length(); step++) {
            cells[step + 1] = Long.rotateLeft(cells[step], change["UDLR".indexOf(walk.charAt(step))]);
        }
        return cells;
    }
}
