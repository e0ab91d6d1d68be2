package dev.tempter.internal.policy;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.experiments.Settings;
import dev.tempter.internal.rules.WordRules;
import dev.tempter.internal.search.Prefix;
import dev.tempter.internal.search.SearchJob;
import dev.tempter.internal.search.WordSearch;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.stretch.WordStretch;
import dev.tempter.internal.sweep.narrow.NarrowSweep;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Answer.Decision;
import dev.tempter.internal.work.ExperimentalEngine;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;

/** The order of techniques on a word board: cheapest first, each answering or passing the puzzle on. */
final class WordPolicy {
    // These three were picked on live6, live8 and edge8, where a third or thrice of any is within the noise.

    /** Fresh starts of the stretch, once the rules have failed to refute what its first walk could not reach. */
    private static final int RESTARTS = 8;

    /** Nodes for a search without the dearer techniques, which pay only once it has had to backtrack for a while. */
    private static final int GLANCE_NODES = 80;

    /** Nodes of the full search that cost about as much as a sweep. */
    private static final int NODE_BUDGET = 400;

    private static final int MAX_STEPS = Long.SIZE - 1;

    private final Settings settings;
    private final Workers workers;
    private final Meter meter;
    private final Walk walk;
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

    WordPolicy(Settings settings, Workers workers, Meter meter, Walk walk) {
        this.settings = settings;
        this.workers = workers;
        this.meter = meter;
        this.walk = walk;
        this.rules = new WordRules(settings.techniques(), meter.counters());
        // A search that gives way to the sweep is too short to repay the clearing of a table.
        this.search = new WordSearch(
                settings.engine() == Engine.AUTO
                        ? settings.techniques().without(Technique.TABLE)
                        : settings.techniques(),
                meter);
        this.glance = new WordSearch(
                settings.techniques()
                        .without(Technique.DISTANCE)
                        .without(Technique.BLOCKS)
                        .without(Technique.DEGREES)
                        .without(Technique.TABLE),
                meter);
        this.stretches = settings.has(Technique.STRETCH);
    }

    /** Decides a T from 1 to 63. */
    Decision solve(long open, long header, boolean withWalk) {
        begin(open, header, withWalk);
        int steps = PackedPuzzle.steps(header);
        if (settings.has(Technique.COLOURS) && WordRules.lacksColours(grid, free, start, steps)) {
            meter.counters().call(Technique.COLOURS, true);
            return Decision.of(false, Technique.COLOURS);
        }
        boolean laid = stretches && stretch.layShortest(grid, free, start, door);
        return laid && stretchesTo(steps) ? Decision.of(true, Technique.STRETCH) : solveStubborn(steps, laid);
    }

    /** As {@link #solve}, for a puzzle on which the stretch has already failed. */
    Decision solveUnstretched(long open, long header) {
        begin(open, header, false);
        return solveStubborn(PackedPuzzle.steps(header), false);
    }

    private void begin(long open, long header, boolean withWalk) {
        grid = Grid.of(PackedPuzzle.columns(header));
        start = 1L << PackedPuzzle.start(header);
        door = 1L << PackedPuzzle.door(header);
        free = open & ~start & ~door;
        wantWalk = withWalk;
    }

    private Decision solveStubborn(int steps, boolean laid) {
        rules.begin(grid, door);
        Stage refuter = rules.refute(free, start, steps);
        if (refuter != null) {
            return Decision.of(false, refuter);
        }
        for (int restart = 0; laid && restart < RESTARTS; restart++) {
            if (stretch.layThroughLeftover(rules.usable()) && stretchesTo(steps)) {
                return Decision.of(true, Technique.STRETCH);
            }
        }
        return runEngine(rules.usable(), steps);
    }

    private boolean stretchesTo(int steps) {
        int slack = steps - stretch.length();
        stretch.stretch(steps, wantWalk);
        if (!meter.counters().call(Technique.STRETCH, slack >= 0 && slack % 2 == 0 && stretch.length() >= steps)) {
            return false;
        }
        if (wantWalk) {
            stretch.copyTo(walk);
        }
        return true;
    }

    private Decision runEngine(long usable, int steps) {
        ExperimentalEngine.Registered experiment = settings.experiment();
        if (experiment != null) {
            return Decision.of(
                    experiment.engine().solve(grid, usable, start, door, steps, meter, walk), experiment.stage());
        }
        return switch (settings.engine()) {
            case SEARCH -> Decision.of(searchAlone(search, usable, steps), Stage.SEARCH);
            case SPLIT -> split(usable, steps);
            case SWEEP -> decide(sweep(usable, steps, steps), Stage.SWEEP);
            case AUTO -> searchThenSweep(usable, steps);
        };
    }

    /** A split begins on this thread and its meter, so one that ends soon allocates no searcher. */
    private Decision split(long usable, int steps) {
        SearchJob job = sameMeter -> search.begin(grid, usable, start, door, steps);
        return Decision.of(workers.split(job, settings.splitDepth(), meter, walk), Stage.SPLIT);
    }

    /** On the adversarial workload the split is slower than the sweep, which takes a millisecond, so it is left out. */
    private Decision searchThenSweep(long usable, int steps) {
        Verdict verdict = searchFor(GLANCE_NODES, glance, usable, steps);
        if (verdict == Verdict.UNKNOWN) {
            verdict = searchFor(NODE_BUDGET, search, usable, steps);
        }
        return verdict == Verdict.UNKNOWN && !meter.stopped()
                ? decide(sweep(usable, steps, steps), Stage.SWEEP)
                : Decision.of(verdict, Stage.SEARCH);
    }

    private Verdict searchFor(int nodes, WordSearch searcher, long usable, int steps) {
        meter.capAfter(nodes);
        Verdict verdict = searchAlone(searcher, usable, steps);
        meter.uncap();
        return verdict;
    }

    private Verdict searchAlone(WordSearch searcher, long usable, int steps) {
        return searcher.begin(grid, usable, start, door, steps).search(Prefix.EMPTY, walk);
    }

    private long sweep(long usable, int least, int most) {
        return NarrowSweep.ofThisThread()
                .lengths(grid, usable, start, door, least, most, meter, wantWalk ? walk : null);
    }

    private Decision decide(long lengths, Stage stage) {
        return meter.stopped() ? Decision.UNKNOWN : Decision.of(lengths != 0, stage);
    }

    /** Finds every length, or just the longest. The stretch gives the short ones, and an engine the rest. */
    Answer.AllLengths survey(Maze maze, boolean longestOnly, boolean withWalk) {
        begin(maze.word(), maze.header(0), withWalk);
        long lengths = 0;
        int least = 1;
        if (stretches) {
            if (!stretch.layShortest(grid, free, start, door)) {
                return report(0, -1, Technique.STRETCH);
            }
            int shortest = stretch.length();
            stretch.stretch(MAX_STEPS, true);
            int reached = stretch.length();
            lengths = (0x5555555555555555L << shortest) & -1L >>> (MAX_STEPS - reached);
            least = reached + 2;
            stretch.copyTo(walk);
        }
        int most = Long.bitCount(free) + 1;
        rules.begin(grid, door);
        while (most >= least && (rules.refutesByParity(start, most) || rules.refute(free, start, most) != null)) {
            most--;
        }
        if (most >= least && settings.sweeps() && !(longestOnly && settings.engine() == Engine.AUTO)) {
            // What the rules trim is of no use to a walk of any length.
            return report(lengths | sweep(rules.usable(), least, most), most, Stage.SWEEP);
        }
        Stage stage = stretches ? Technique.STRETCH : Stage.CELLS;
        for (int steps = most; steps >= least && !meter.stopped(); steps--) {
            Decision decision = runEngine(free, steps);
            stage = decision.stage();
            if (decision.verdict() == Verdict.YES) {
                lengths |= 1L << steps;
                least = longestOnly ? steps : least;
            }
        }
        return report(lengths, most, stage);
    }

    private Answer.AllLengths report(long lengths, int bound, Stage stage) {
        Decision decision = decide(lengths, stage);
        Lengths known = Lengths.ofBits(lengths);
        return new Answer.AllLengths(
                decision.verdict(), decision.stage(), known, meter.stopped() ? bound : known.max());
    }
}
