package dev.tempter.internal.policy;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.PackedPuzzle;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.rules.WordRules;
import dev.tempter.internal.search.Prefix;
import dev.tempter.internal.search.WordSearch;
import dev.tempter.internal.search.Workers;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.stretch.WordStretch;
import dev.tempter.internal.sweep.narrow.NarrowCounts;
import dev.tempter.internal.sweep.narrow.NarrowSweep;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Answer.Decision;
import dev.tempter.internal.work.ExperimentalEngine;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Stopwatch;
import dev.tempter.internal.work.Technique;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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

    /** What a T meets in turn. Called from one place, they are too many for the JIT to compile again inside every caller. */
    private final List<Supplier<@Nullable Decision>> attempts =
            List.of(this::tryColoursAndPushes, this::tryRules, this::tryRestarts, this::runEngine);

    private Grid grid = Grid.of(1);
    private long free;
    private long start;
    private long door;
    private boolean wantWalk;
    private int steps;

    /** Whether the stretch may still find a walk. */
    private boolean pushes;

    /** What decided the latest length of a survey. */
    private Stage stage = Stage.CELLS;

    private final Answer.InWord inWord = new Answer.InWord();

    private final long[] nearStart = new long[Long.SIZE];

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

    /**
     * Decides a T from 1 to 63.
     *
     * @param stubborn whether the stretch has already failed on it
     */
    Decision solve(long open, long header, boolean withWalk, boolean stubborn) {
        begin(open, header, withWalk);
        steps = PackedPuzzle.steps(header);
        pushes = stretches && !stubborn;
        Decision decision = null;
        for (int attempt = 0; decision == null; attempt++) {
            decision = attempts.get(attempt).get();
        }
        return decision;
    }

    private @Nullable Decision tryColoursAndPushes() {
        if (settings.has(Technique.COLOURS) && grid.mostSteps(free, start) < steps) {
            meter.counters().call(Technique.COLOURS, true);
            return Decision.of(false, Technique.COLOURS);
        }
        pushes = pushes && stretch.layShortest(grid, free, start, door);
        return pushes && stretchesFarEnough() ? Decision.of(true, Technique.STRETCH) : null;
    }

    private @Nullable Decision tryRules() {
        rules.begin(grid, door);
        Stage refuter = rules.refute(free, start, steps);
        free = rules.usable();
        return refuter == null ? null : Decision.of(false, refuter);
    }

    private @Nullable Decision tryRestarts() {
        for (int restart = 0; pushes && restart < RESTARTS; restart++) {
            if (stretch.layThroughLeftover(free) && stretchesFarEnough()) {
                return Decision.of(true, Technique.STRETCH);
            }
        }
        return null;
    }

    private void begin(long open, long header, boolean withWalk) {
        grid = Grid.of(PackedPuzzle.columns(header));
        start = 1L << PackedPuzzle.start(header);
        door = 1L << PackedPuzzle.door(header);
        free = open & ~start & ~door;
        wantWalk = withWalk;
    }

    private boolean stretchesFarEnough() {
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

    private Decision runEngine() {
        ExperimentalEngine.Registered experiment = settings.experiment();
        if (experiment != null) {
            return Decision.of(
                    experiment.engine().solve(grid, free, start, door, steps, meter, walk), experiment.stage());
        }
        Decision searched = search();
        if (searched.verdict() != Verdict.UNKNOWN || meter.stopped()) {
            return searched;
        }
        boolean exists = sweep(steps) != 0;
        return meter.stopped() ? Decision.UNKNOWN : Decision.of(exists, Stage.SWEEP);
    }

    /**
     * Searches as the engine says; unless the meter has stopped, the sweep decides what that leaves. It takes a millisecond, and
     * on the adversarial workload the split is slower, so {@code auto} does not split.
     */
    private Decision search() {
        Stage searcher = settings.engine() == Engine.SPLIT ? Stage.SPLIT : Stage.SEARCH;
        String before = Stopwatch.turnTo(searcher.label());
        Verdict verdict = switch (settings.engine()) {
            case SEARCH -> pose(search).search(Prefix.EMPTY, walk);
            // A split begins on this thread and its meter, so one that ends soon allocates no searcher.
            case SPLIT -> workers.split(sameMeter -> pose(search), settings.splitDepth(), meter, walk);
            case SWEEP -> Verdict.UNKNOWN;
            case AUTO -> searchBriefly();
        };
        Stopwatch.turnTo(before);
        return Decision.of(verdict, searcher);
    }

    /** One call serves both searches, or the JIT would compile the search's set-up twice into each caller. */
    private Verdict searchBriefly() {
        for (boolean glancing = true; ; glancing = false) {
            meter.capAfter(glancing ? GLANCE_NODES : NODE_BUDGET);
            Verdict verdict = pose(glancing ? glance : search).search(Prefix.EMPTY, walk);
            meter.uncap();
            if (verdict != Verdict.UNKNOWN || !glancing) {
                return verdict;
            }
        }
    }

    private WordSearch pose(WordSearch searcher) {
        return searcher.begin(grid, free, start, door, steps);
    }

    /** The lengths from the least to {@link #steps} that have a walk. */
    private long sweep(int least) {
        String before = Stopwatch.turnTo(Stage.SWEEP.label());
        long lengths = NarrowSweep.ofThisThread()
                .lengths(grid, free, start, door, least, steps, meter, wantWalk ? walk : null);
        Stopwatch.turnTo(before);
        return lengths;
    }

    /**
     * Finds every length, or just the longest. The stretch gives the short ones, the rules a bound, and an engine
     * what lies between. If the meter stops, they are those found so far.
     *
     * @param found lengths that the lanes have found, the shortest among them; or 0
     */
    Answer survey(long open, long header, long found, boolean longestOnly, boolean withWalk) {
        begin(open, header, withWalk);
        stage = stretches ? Technique.STRETCH : Stage.CELLS;
        long known = found;
        if (known == 0 && stretches) {
            if (!stretch.layShortest(grid, free, start, door)) {
                return inWord.set(stage, 0);
            }
            int shortest = stretch.length();
            stretch.stretch(MAX_STEPS, true);
            known = Lengths.runOfBits(shortest, stretch.length());
            stretch.copyTo(walk);
        }
        int longest = Lengths.maxOfBits(known);
        long undecided = possibleLengths(known) & ~known & (longestOnly ? -1L << (longest + 1) : -1L);
        known |= undecided == 0 ? 0 : decideAll(undecided, longestOnly);
        return meter.stopped()
                ? new Answer.AllLengths(
                        Verdict.UNKNOWN, Stage.LIMIT, Lengths.ofBits(known), Lengths.maxOfBits(known | undecided))
                : inWord.set(stage, known);
    }

    /** What the rules trim is of no use to a walk of any length, so they leave it out of {@link #free}. */
    private long possibleLengths(long known) {
        rules.begin(grid, door);
        int least = known == 0 ? 1 : Grid.index(known);
        long lengths = known == 0 ? ~1L : Lengths.runOfBits(least, MAX_STEPS);
        int longest = Lengths.maxOfBits(known);
        if (known != 0 && longest + 2 <= MAX_STEPS) {
            // Too few cells for one more push are too few for any longer walk, and that is the usual end.
            Stage refuter = rules.refute(free, start, longest + 2);
            if (refuter != null && refuter.id() < Stage.FIRST_EXPERIMENT) {
                return lengths & -1L >>> ~longest;
            }
            free = rules.usable();
        }
        int most = settings.has(Technique.COLOURS) ? grid.mostSteps(free, start) : Long.bitCount(free) + 1;

        return lengths & -1L >>> ~Math.max(most, longest);
    }

    /** From the longest down. In {@code auto}, one sweep takes all that are left once a search proves long. */
    private long decideAll(long undecided, boolean longestOnly) {
        long found = 0;
        for (long rest = undecided; rest != 0 && !meter.stopped() && !(longestOnly && found != 0); ) {
            steps = Lengths.maxOfBits(rest);
            Decision decision = settings.experiment() == null ? search() : runEngine();
            Verdict verdict = decision.verdict();
            stage = decision.stage();
            if (verdict == Verdict.UNKNOWN && !meter.stopped()) {
                stage = Stage.SWEEP;
                return found | sweep(Grid.index(rest));
            }
            found |= verdict == Verdict.YES ? 1L << steps : 0;
            rest ^= 1L << steps;
        }
        return found;
    }

    /** Counts the walks of a T from 1 to 63. */
    Answer count(long open, long header) {
        begin(open, header, false);
        steps = PackedPuzzle.steps(header);
        Decision refuted = tryRules();
        if (refuted != null) {
            return inWord.set(refuted.stage(), 0);
        }
        boolean isShort = 2 * steps < Long.bitCount(free) && settings.has(Technique.DISTANCE);
        long walks = countWithin(isShort ? onTheWay(free, steps) : free, steps, steps)[steps];
        return meter.stopped() ? Answer.Counts.UNKNOWN : inWord.set(Stage.SWEEP, walks);
    }

    /** Counts the walks of all lengths, apart or together. */
    Answer countAll(long open, long header, boolean byLength) {
        begin(open, header, false);
        long[] walks = countWithin(free, 1, Long.bitCount(open) - 1);
        if (meter.stopped()) {
            return Answer.Counts.UNKNOWN;
        }
        Map<Integer, BigInteger> counts = byLength ? new HashMap<>() : null;
        long total = 0;
        for (int length = 0; length < walks.length; length++) {
            total += walks[length];
            if (counts != null && walks[length] != 0) {
                counts.put(length, BigInteger.valueOf(walks[length]));
            }
        }
        return counts == null ? inWord.set(Stage.SWEEP, total) : Answer.Counts.of(counts, Stage.SWEEP);
    }

    private long[] countWithin(long usable, int least, int most) {
        String before = Stopwatch.turnTo(Stage.SWEEP.label());
        long[] walks = NarrowCounts.ofThisThread().count(grid, usable, start, door, least, most, meter);
        Stopwatch.turnTo(before);
        return walks;
    }

    /** A walk through a cell is at least as long as the shortest ways to it and from it. */
    private long onTheWay(long usable, int most) {
        long near = start;
        for (int step = 1; step < most; step++) {
            near |= grid.neighbours(near) & usable;
            nearStart[step] = near;
        }
        long cells = 0;
        near = door;
        for (int step = most - 1; step > 0; step--) {
            near |= grid.neighbours(near) & usable;
            cells |= near & nearStart[step];
        }
        return cells & usable;
    }
}
