package dev.tempter.internal.policy;

import dev.tempter.internal.board.Maze;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stop;

/** The order of techniques on a wide board. */
final class WidePolicy {
    private final Meter meter;
    private final Answer answer;

    WidePolicy(Settings settings, Workers workers, Meter meter, Answer answer) {
        this.meter = meter;
        this.answer = answer;
    }

    /** No engine takes these cases yet, so they are refused as unknown. */
    void answer(Question question, Maze maze, int steps, boolean wantWalk) {
        meter.stopFor(Stop.WIDTH);
        answer.giveUp();
    }
}
