package dev.tempter.internal.policy;

import dev.tempter.internal.board.Grid;
import dev.tempter.internal.board.Maze;
import dev.tempter.internal.board.PackedPuzzle;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import java.util.Collections;

/** Answers one question after another on one thread, calling on the workers for hard cases. */
public final class Policy {
    private final Settings settings;
    private final Workers workers;
    private final Meter meter;
    private final Counters counters;
    private final Answer answer = new Answer();
    private final WordPolicy word;
    private final Screen screen;

    public Policy(Settings settings, Workers workers) {
        this.settings = settings;
        this.workers = workers;
        this.meter = new Meter(settings.limits());
        this.counters = meter.counters();
        this.word = new WordPolicy(settings, workers, meter, answer);
        this.screen = new Screen(settings.techniques(), counters);
    }

    public Meter meter() {
        return meter;
    }

    /** For a caller that needs nothing but NO of most cases, and can skip {@link #answer} for those. */
    public Screen screen() {
        return screen;
    }

    /** Answers for a word puzzle, packed as in {@link PackedPuzzle}. The answer is valid until the next call. */
    public Answer answer(Question question, long open, long header, boolean wantWalk) {
        if (settings.forceWide() || question == Question.COUNT || question == Question.COUNT_BY_LENGTH) {
            return answerWide(question, Maze.of(open, header), PackedPuzzle.steps(header), wantWalk);
        }
        meter.begin();
        answer.walk().clear();
        int distance =
                Grid.of(PackedPuzzle.columns(header)).manhattan(PackedPuzzle.start(header), PackedPuzzle.door(header));
        Stage refuter = question == Question.SOLVE
                ? screen.refuter(Long.bitCount(open), distance, PackedPuzzle.steps(header))
                : null;
        if (refuter != null) {
            answer.decide(false, refuter);
        } else {
            word.answer(question, open, header, wantWalk);
        }
        return counted();
    }

    /** Answers for a maze of any size. The answer is valid until the next call. */
    public Answer answer(Question question, Maze maze, int steps, boolean wantWalk) {
        return maze.fitsWord()
                ? answer(question, maze.word(), maze.header(steps), wantWalk)
                : answerWide(question, maze, steps, wantWalk);
    }

    private Answer answerWide(Question question, Maze maze, int steps, boolean wantWalk) {
        meter.begin();
        answer.walk().clear();
        answer.setCounts(Collections.emptySortedMap());
        boolean usesSteps = question == Question.SOLVE || question == Question.COUNT;
        Stage refuter = usesSteps ? screen.refuter(maze.openCells(), maze.manhattan(), steps) : null;
        if (refuter != null) {
            answer.decide(false, refuter);
        } else {
            new WidePolicy(settings, workers, meter, answer, question, steps, wantWalk).answer(maze);
        }
        return counted();
    }

    private Answer counted() {
        counters.addDecided(answer.stage(), 1);
        counters.addNodes(meter.nodes());
        return answer;
    }
}
