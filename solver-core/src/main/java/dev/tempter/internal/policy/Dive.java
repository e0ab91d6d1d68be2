package dev.tempter.internal.policy;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.search.EdgeSearch;
import dev.tempter.internal.search.Prefixes;
import dev.tempter.internal.search.WideSearch;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.stretch.Pushes;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Question;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Stopwatch;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import org.jspecify.annotations.Nullable;

/**
 * The first try on a wide board of moderate size, for every question about lengths. Pushes give the short walks, the search on
 * edges gives the long ones and the bound, and short searches from either end decide what lies between. All are capped, and
 * what they leave open goes to the chain.
 */
final class Dive {
    // These were picked on live boards of sides 9 to 40.
    private static final int MAX_CELLS = 40 * 40;

    /** Up to this size, the searches are quicker than the chain whatever the T, and may take many nodes. */
    private static final int SMALL_CELLS = 22 * 22;

    private static final int SMALL_NODES = 1000;
    private static final int LARGE_NODES = 200;

    /** On a larger board, the chain's stretch is quicker for a T that lies further below the bound. */
    private static final int LARGE_SLACK = 8;

    /** A search step by step has the walk's own nodes, and so many more for steps back. */
    private static final int SPARE_NODES = 300;

    private final Techniques techniques;
    private final WideBoard board;
    private final Meter meter;
    private final @Nullable Walk walk;
    private final Walk searched = new Walk();
    private final boolean isSmall;

    /** The start must reach the door. If a walk is wanted, it goes to the given one. */
    Dive(Settings settings, WideBoard board, Meter meter, @Nullable Walk walk) {
        this.board = board;
        this.meter = meter;
        this.walk = walk;
        techniques = settings.techniques().without(Technique.TABLE);
        isSmall = board.rows() * board.columns() <= SMALL_CELLS;
    }

    static boolean suits(Settings settings, WideBoard board) {
        boolean isOn = settings.engine() == Engine.AUTO
                && settings.techniques().canSurvey()
                && settings.has(Technique.DEGREES);
        return isOn && board.rows() * board.columns() <= MAX_CELLS && board.start() != board.door();
    }

    /**
     * Null if the question is still open.
     *
     * @param found if known, lengths that have a walk, the shortest among them
     */
    @Nullable
    Answer answer(Question question, int steps, @Nullable Lengths found) {
        String before = Stopwatch.turnTo(Stopwatch.DIVE);
        EdgeSearch edges = new EdgeSearch(board, meter);
        Answer answer = question.surveys() ? survey(edges, found, question == Question.LONGEST) : solve(edges, steps);
        Stopwatch.turnTo(before);
        return answer;
    }

    private @Nullable Answer solve(EdgeSearch edges, int steps) {
        int slack = edges.bound(steps) - steps;
        if (meter.counters().call(Technique.DEGREES, slack < 0)) {
            return Answer.Decision.of(false, Technique.DEGREES);
        }
        if (!isSmall && slack > LARGE_SLACK) {
            return null;
        }
        Verdict verdict = searchEdges(edges, steps, steps);
        if (verdict == Verdict.NO || (verdict == Verdict.YES && pushesSuffice(edges.walk(), steps))) {
            return Answer.Decision.of(verdict, Stage.SEARCH);
        }
        verdict = isSmall ? searchSteps(steps) : Verdict.UNKNOWN;
        if (verdict == Verdict.YES && walk != null) {
            walk.set(board.mazeCells(searched.toArray()));
        }
        return verdict == Verdict.UNKNOWN ? null : Answer.Decision.of(verdict, Stage.SEARCH);
    }

    private @Nullable Answer survey(EdgeSearch edges, @Nullable Lengths found, boolean longestOnly) {
        int[] longest = found == null ? board.shortestWalk() : new int[0];
        Lengths known = found != null ? found : madeOf(longest, board.size(), longestOnly);
        Verdict verdict = searchEdges(edges, known.max() + 2, edges.bound(known.max() + 2));
        if (verdict == Verdict.YES) {
            longest = edges.walk();
            known = known.union(madeOf(longest, 0, longestOnly));
        }
        for (int steps = known.min(); !longestOnly && steps < known.max() && verdict != Verdict.UNKNOWN; steps += 2) {
            verdict = known.contains(steps) ? Verdict.NO : searchSteps(steps);
            known = verdict == Verdict.YES ? known.union(madeOf(searched.toArray(), known.max(), false)) : known;
        }
        if (verdict == Verdict.UNKNOWN) {
            return null;
        }
        if (walk != null) {
            walk.set(board.mazeCells(longest));
        }
        return Answer.AllLengths.proved(known, meter.nodes() == 0 ? Technique.DEGREES : Stage.SEARCH);
    }

    /** Looks for a walk of at least the most steps, and then for ever shorter ones down to the least. */
    private Verdict searchEdges(EdgeSearch edges, int least, int most) {
        meter.capAfter(isSmall ? SMALL_NODES : LARGE_NODES);
        Verdict verdict = Verdict.NO;
        for (int steps = most; steps >= least && verdict == Verdict.NO; steps -= 2) {
            verdict = edges.reaches(steps);
        }
        meter.uncap();
        return verdict;
    }

    /** The lengths that pushes, up to so many steps, and their reverse make of a walk; or just its own. */
    private Lengths madeOf(int[] cells, int most, boolean ownOnly) {
        int steps = cells.length - 1;
        int least = ownOnly ? steps : Pushes.towards(board, cells, 0).count();
        return Lengths.run(
                least,
                ownOnly || most <= steps
                        ? steps
                        : Pushes.towards(board, cells, most).count());
    }

    private boolean pushesSuffice(int[] cells, int steps) {
        Edges edges = Pushes.towards(board, cells, steps);
        if (edges.count() == steps && walk != null) {
            walk.set(board.mazeCells(edges.toWalk()));
        }
        return meter.counters().call(Technique.STRETCH, edges.count() == steps);
    }

    /** Most searches find a walk with hardly a step back. When one does not, the other end is a better bet than patience. */
    private Verdict searchSteps(int steps) {
        Verdict verdict = searchFromStart(board, steps);
        if (verdict == Verdict.UNKNOWN) {
            verdict = searchFromStart(board.reversed(), steps);
            searched.set(Walk.reversed(searched.toArray()));
        }
        return verdict;
    }

    private Verdict searchFromStart(WideBoard from, int steps) {
        meter.capAfter(steps + (long) SPARE_NODES);
        Verdict verdict = WideSearch.job(techniques, from, steps).search(Prefixes.WHOLE, meter, searched);
        meter.uncap();
        return verdict;
    }
}
