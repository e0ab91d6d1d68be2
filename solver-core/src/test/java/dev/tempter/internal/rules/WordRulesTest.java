package dev.tempter.internal.rules;

import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.experiments.Experiments;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.ExperimentalRule;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import java.util.Arrays;
import java.util.stream.Stream;

class WordRulesTest extends RulesContract {
    @Override
    Stream<Technique> rules() {
        return Stream.concat(RULES.stream(), Experiments.rules().stream().map(ExperimentalRule.Registered::technique));
    }

    @Override
    boolean refutes(Techniques techniques, Board board, int steps) {
        long start = 1L << board.indexOf('S');
        return refutes(rulesFor(techniques, board), withoutDoor(board) ^ start, start, steps);
    }

    @Override
    boolean accepts(Techniques techniques, Board board, int[] walk) {
        WordRules rules = rulesFor(techniques, board);
        int steps = walk.length - 1;
        long free = withoutDoor(board);
        long ahead = Arrays.stream(walk, 0, steps).mapToLong(cell -> 1L << cell).sum();
        for (int step = 0; step < steps; step++) {
            long head = 1L << walk[step];
            free ^= head;
            ahead ^= head;
            if (refutes(rules, free, head, steps - step) || (ahead & ~rules.usable()) != 0) {
                return false;
            }
        }
        return true;
    }

    private static boolean refutes(WordRules rules, long free, long head, int steps) {
        return rules.refutesByParity(head, steps) || rules.refute(free, head, steps) != null;
    }

    private static WordRules rulesFor(Techniques techniques, Board board) {
        WordRules rules = new WordRules(techniques, new Counters());
        rules.begin(Grid.of(board.width()), 1L << board.indexOf('D'));
        return rules;
    }

    private static long withoutDoor(Board board) {
        return board.maze().word() ^ 1L << board.indexOf('D');
    }
}
