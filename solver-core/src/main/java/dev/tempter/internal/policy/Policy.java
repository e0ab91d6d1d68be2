package dev.tempter.internal.policy;

import dev.tempter.internal.board.Grid;
import dev.tempter.internal.board.Header;
import dev.tempter.internal.board.Maze;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.work.Counters;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import java.util.Collections;

/** Answers one question after another on one thread, calling on the workers for hard cases. */
public final class Policy {
    /** The stage behind each combination of the screen's three tests; the lowest bit set names it. */
    private static final Stage[] SCREENED_BY = {
        Stage.LIMIT, Stage.CELLS, Stage.PARITY, Stage.CELLS, Stage.MANHATTAN, Stage.CELLS, Stage.PARITY, Stage.CELLS
    };

    private final Settings settings;
    private final Workers workers;
    private final Meter meter;
    private final Counters counters;
    private final Answer answer = new Answer();
    private final WordPolicy word;
    private final int screenTests;

    public Policy(Settings settings, Workers workers) {
        this.settings = settings;
        this.workers = workers;
        this.meter = new Meter(settings.limits());
        this.counters = meter.counters();
        this.word = new WordPolicy(settings, workers, meter, answer);
        this.screenTests = 1 | (settings.has(Stage.PARITY) ? 2 : 0) | (settings.has(Stage.MANHATTAN) ? 4 : 0);
    }

    public Meter meter() {
        return meter;
    }

    /**
     * Whether arithmetic alone shows that a word puzzle has no walk; if so, the case is counted as decided. Most cases
     * of a judge's file end here, so a caller that needs nothing but NO can skip the rest.
     */
    public boolean screensOut(long open, long header) {
        int failed = failedTests(open, header);
        if (failed != 0) {
            counters.addDecided(SCREENED_BY[failed], 1);
        }
        return failed != 0;
    }

    private int failedTests(long open, long header) {
        int distance = Grid.of(Header.columns(header)).manhattan(Header.start(header), Header.door(header));
        return failedTests(Long.bitCount(open), distance, Header.steps(header));
    }

    /** One branch on all three tests is mispredicted far less often than a branch on each. */
    private int failedTests(int openCells, int distance, int steps) {
        int cells = ((openCells - 1 - steps) | (steps - 1)) >>> 31;
        int parity = (distance ^ steps) & 1;
        int manhattan = (steps - distance) >>> 31;
        return (cells | parity << 1 | manhattan << 2) & screenTests;
    }

    /** Answers for a word puzzle, packed as in {@link Header}. The answer is valid until the next call. */
    public Answer answer(Question question, long open, long header, boolean wantWalk) {
        if (settings.forceWide() || question == Question.COUNT || question == Question.COUNT_BY_LENGTH) {
            return answerWide(question, Maze.of(open, header), Header.steps(header), wantWalk);
        }
        meter.begin();
        answer.walk().clear();
        int failed = question == Question.SOLVE ? failedTests(open, header) : 0;
        if (failed != 0) {
            answer.decide(false, SCREENED_BY[failed]);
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
        int failed = usesSteps ? failedTests(maze.openCells(), maze.manhattan(), steps) : 0;
        if (failed != 0) {
            answer.decide(false, SCREENED_BY[failed]);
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
