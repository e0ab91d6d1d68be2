package dev.tempter.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.internal.bitboard.Bits;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.bitboard.WideGrid;
import dev.tempter.internal.experiments.Experiments;
import dev.tempter.internal.stretch.Pushes;
import dev.tempter.internal.work.ExperimentalRule;
import dev.tempter.internal.work.Limits;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import dev.tempter.testing.Board;
import dev.tempter.testing.Boards;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WideRulesTest extends RulesContract {
    @Override
    Stream<Technique> rules() {
        return Stream.concat(RULES.stream(), Experiments.rules().stream().map(ExperimentalRule.Registered::technique));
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
        WideGrid grid = WideGrid.of(wide);
        int steps = walk.length - 1;
        for (int step = 0; step < steps; step++) {
            int head = wide.at(walk[step] / board.width(), walk[step] % board.width());
            if (!Bits.get(rules.usable(), grid.bit(head)) || refutes(rules, head, steps - step)) {
                return false;
            }
            rules.drop(head);
        }
        return true;
    }

    @Test
    void aFlowThatALimitStopsStillGivesABound() {
        Board picture = Boards.withWalls(new Random(3), 300, 300, 1500);
        WideBoard board = WideBoard.of(picture.maze());
        Meter stopping = meter(Limits.NONE.withMaxNodes(1));

        int early = new WideDegrees(board, board.shortestWalk()).mostSteps(stopping);

        assertThat(stopping.stopped()).isTrue();
        assertThat(early)
                .isGreaterThanOrEqualTo(new WideDegrees(board, board.shortestWalk()).mostSteps(meter(Limits.NONE)));
    }

    @Test
    void theWalkThatAFlowStartsFromDoesNotChangeItsBound() {
        Random random = new Random(4);
        for (int trial = 0; trial < 200; trial++) {
            WideBoard board = WideBoard.of(Boards.withWalls(random, 10, 10, 15).maze());
            int[] shortest = board.shortestWalk();
            if (shortest.length > 0) {
                int[] longer = Pushes.towards(board, shortest, board.size()).toWalk();

                assertThat(new WideDegrees(board, longer).mostSteps(meter(Limits.NONE)))
                        .isEqualTo(new WideDegrees(board, shortest).mostSteps(meter(Limits.NONE)))
                        .isGreaterThanOrEqualTo(longer.length - 1);
            }
        }
    }

    private static boolean refutes(WideRules rules, int head, int steps) {
        return rules.refutesByParity(head, steps) || rules.refute(head, steps) != null;
    }

    private static WideRules rulesFor(Techniques techniques, WideBoard board) {
        return new WideRules(board, techniques, meter(Limits.NONE));
    }

    private static Meter meter(Limits limits) {
        Meter meter = new Meter(limits);
        meter.begin();
        return meter;
    }
}
