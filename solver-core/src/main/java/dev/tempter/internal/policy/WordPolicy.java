package dev.tempter.internal.policy;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.internal.board.Grid;
import dev.tempter.internal.board.Lengths;
import dev.tempter.internal.board.PackedPuzzle;
import dev.tempter.internal.board.Walk;
import dev.tempter.internal.experiments.Experiments;
import dev.tempter.internal.rules.WordRules;
import dev.tempter.internal.search.Outcome;
import dev.tempter.internal.search.Prefixes;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.search.WordSearch;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.stretch.WordStretch;
import dev.tempter.internal.sweep.narrow.NarrowSweep;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;

/** The order of techniques on a word board: cheapest first, each answering or passing the puzzle on. */
final class WordPolicy {
    // These three were picked on live6, live8 and edge8, where a third or thrice of any is within the noise.

    /** Fresh starts of the stretch, once the rules have failed to refute what its first walk could not reach. */
    private static final int RESTARTS = 8;

    /** Nodes for a search without the dearer techniques, which pay only once it has had to backtrack for a while. */
    private static final int GLANCE_NODES = 150;

    /** Nodes of the full search that cost about as much as a sweep. */
    private static final int NODE_BUDGET = 400;

    private static final int MAX_STEPS = Long.SIZE - 1;

    private final Settings settings;
    private final Workers workers;
    private final Meter meter;
    private final Answer answer;
    private final WordRules rules;
    private final WordSearch search;
    private final WordSearch glance;
    private final WordStretch stretch = new WordStretch();
    private final boolean stretches;

    private Grid grid = Grid.of(1);
    private long free;
    private long start;
    private long door;
    private boolean wantWalk;

    WordPolicy(Settings settings, Workers workers, Meter meter, Answer answer) {
        this.settings = settings;
        this.workers = workers;
        this.meter = meter;
        this.answer = answer;
        this.rules = new WordRules(settings.techniques(), meter.counters());
        this.search = new WordSearch(settings.techniques(), meter);
        this.glance = new WordSearch(
                settings.techniques()
                        .without(Stage.DISTANCE)
                        .without(Stage.BLOCKS)
                        .without(Stage.DEGREES)
                        .without(Stage.TABLE),
                meter);
        this.stretches = settings.has(Stage.STRETCH);
    }

    /** For {@link Question#SOLVE}, T must be from 1 to 63. */
    void answer(Question question, long open, long header, boolean withWalk) {
        grid = Grid.of(PackedPuzzle.columns(header));
        start = 1L << PackedPuzzle.start(header);
        door = 1L << PackedPuzzle.door(header);
        free = open & ~start & ~door;
        wantWalk = withWalk;
        if (question == Question.SOLVE) {
            solve(PackedPuzzle.steps(header));
        } else {
            survey(question == Question.LONGEST);
        }
    }

    private void solve(int steps) {
        if (settings.has(Stage.COLOURS) && WordRules.lacksColours(grid, free, start, steps)) {
            meter.counters().call(Stage.COLOURS, true);
            answer.decide(false, Stage.COLOURS);
            return;
        }
        boolean laid = stretches && stretch.layShortest(grid, free, start, door);
        if (!(laid && stretchesTo(steps))) {
            solveStubborn(steps, laid);
        }
    }

    private void solveStubborn(int steps, boolean laid) {
        rules.begin(grid, door);
        Stage refuter = rules.refute(free, start, steps);
        if (refuter != null) {
            answer.decide(false, refuter);
            return;
        }
        for (int restart = 0; laid && restart < RESTARTS; restart++) {
            if (stretch.layThroughLeftover(rules.usable()) && stretchesTo(steps)) {
                return;
            }
        }
        runEngine(rules.usable(), steps);
    }

    private boolean stretchesTo(int steps) {
        int slack = steps - stretch.length();
        stretch.stretch(steps, wantWalk);
        if (!meter.counters().call(Stage.STRETCH, slack >= 0 && slack % 2 == 0 && stretch.length() >= steps)) {
            return false;
        }
        if (wantWalk) {
            stretch.copyTo(answer.walk());
        }
        answer.decide(true, Stage.STRETCH);
        return true;
    }

    private void runEngine(long usable, int steps) {
        Experiments.Engine experiment = settings.experiment();
        if (experiment != null) {
            Outcome outcome = experiment.engine().solve(grid, usable, start, door, steps, meter, answer.walk());
            answer.decide(outcome, experiment.stage());
            return;
        }
        switch (settings.engine()) {
            case SEARCH -> answer.decide(searchAlone(search, usable, steps), Stage.SEARCH);
            case SPLIT -> {
                meter.expectLongCase();
                SearchJob job = WordSearch.job(settings.techniques(), grid, usable, start, door, steps);
                answer.decide(workers.split(job, settings.splitDepth(), meter, answer.walk()), Stage.SPLIT);
            }
            case SWEEP -> sweep(usable, steps, steps);
            case AUTO -> searchThenSweep(usable, steps);
        }
    }

    /** On the adversarial workload the split is slower than the sweep, which takes a millisecond, so it is left out. */
    private void searchThenSweep(long usable, int steps) {
        Outcome outcome = searchFor(GLANCE_NODES, glance, usable, steps);
        if (outcome == Outcome.ABORTED) {
            outcome = searchFor(NODE_BUDGET, search, usable, steps);
        }
        if (outcome == Outcome.ABORTED && !meter.stopped()) {
            sweep(usable, steps, steps);
        } else {
            answer.decide(outcome, Stage.SEARCH);
        }
    }

    private Outcome searchFor(int nodes, WordSearch searcher, long usable, int steps) {
        meter.capAfter(nodes);
        Outcome outcome = searchAlone(searcher, usable, steps);
        meter.uncap();
        return outcome;
    }

    private Outcome searchAlone(WordSearch searcher, long usable, int steps) {
        return searcher.search(grid, usable, start, door, steps, Prefixes.WHOLE, answer.walk());
    }

    private long sweep(long usable, int least, int most) {
        Walk walk = wantWalk ? answer.walk() : null;
        long lengths = NarrowSweep.ofThisThread().lengths(grid, usable, start, door, least, most, meter, walk);
        if (meter.stopped()) {
            answer.giveUp();
        } else {
            answer.decide(lengths != 0, Stage.SWEEP);
        }
        return lengths;
    }

    /** Finds every length, or just the longest. The stretch gives the short ones, and an engine the rest. */
    private void survey(boolean longestOnly) {
        long lengths = 0;
        int least = 1;
        if (stretches) {
            if (!stretch.layShortest(grid, free, start, door)) {
                answer.decide(false, Stage.STRETCH);
                report(0, -1, longestOnly);
                return;
            }
            int shortest = stretch.length();
            stretch.stretch(MAX_STEPS, true);
            int reached = stretch.length();
            lengths = (0x5555555555555555L << shortest) & -1L >>> (MAX_STEPS - reached);
            least = reached + 2;
            stretch.copyTo(answer.walk());
        }
        int most = Long.bitCount(free) + 1;
        rules.begin(grid, door);
        while (most >= least && (rules.refutesByParity(start, most) || rules.refute(free, start, most) != null)) {
            most--;
        }
        answer.decide(false, stretches ? Stage.STRETCH : Stage.CELLS);
        if (most >= least) {
            boolean sweeps = settings.sweeps() && !(longestOnly && settings.engine() == Engine.AUTO);
            // What the rules trim is of no use to a walk of any length.
            lengths |= sweeps ? sweep(rules.usable(), least, most) : solveEach(least, most, longestOnly);
        }
        if (meter.stopped()) {
            answer.giveUp();
        } else {
            answer.decide(lengths != 0, answer.stage());
        }
        report(lengths, most, longestOnly);
    }

    private long solveEach(int least, int most, boolean longestOnly) {
        long lengths = 0;
        for (int steps = most; steps >= least && !meter.stopped() && !(longestOnly && lengths != 0); steps--) {
            runEngine(free, steps);
            lengths |= answer.verdict() == Verdict.YES ? 1L << steps : 0;
        }
        return lengths;
    }

    private void report(long lengths, int bound, boolean longestOnly) {
        int longest = MAX_STEPS - Long.numberOfLeadingZeros(lengths);
        answer.setLongest(longest, meter.stopped() ? bound : longest);
        if (!longestOnly) {
            answer.setLengths(Lengths.ofBits(lengths));
        }
    }
}
