package dev.tempter.internal.rules;

import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.experiments.Experiments;
import dev.tempter.internal.work.ExperimentalRule;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import java.util.stream.Stream;

class WideRulesTest extends RulesContract {
    @Override
    Stream<Technique> rules() {
        return Stream.concat(
                Technique.RULES.stream(), Experiments.rules().stream().map(ExperimentalRule.Registered::technique));
    }

    @Override
    boolean refutes(Techniques techniques, Board board, int steps) {
        WideBoard wide = WideBoard.of(board.maze());
        return refutes(rulesFor(techniques, wide), wide.start(), steps);
    }

    @Override
    boolean accepts(Techniques techniques, Board board, int[] walk) {
        WideBoard wide = WideBoard.of(board.maze());
        WideRules rules = rulesFor(techniques, wide);
        int steps = walk.length - 1;
        for (int step = 0; step < steps; step++) {
            int head = wide.at(walk[step] / board.width(), walk[step] % board.width());
            if (!rules.isUsable(head) || refutes(rules, head, steps - step)) {
                return false;
            }
            rules.drop(head);
        }
        return true;
    }

    private static boolean refutes(WideRules rules, int head, int steps) {
        return rules.refutesByParity(head, steps) || rules.refute(head, steps) != null;
    }

    private static WideRules rulesFor(Techniques techniques, WideBoard board) {
        Meter meter = new Meter(Limits.NONE);
        meter.begin();
        return new WideRules(board, techniques, meter);
    }
}
