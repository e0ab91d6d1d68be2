package dev.tempter.internal.policy;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.search.EdgeSearch;
import dev.tempter.internal.search.Prefixes;
import dev.tempter.internal.search.WideSearch;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.stretch.Pushes;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Counters.Tally;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import dev.tempter.internal.work.Techniques;
import org.jspecify.annotations.Nullable;

/**
 * The first try on a wide board of moderate size, for every question about lengths. Pushes give the short walks, the search on
 * edges gives the long ones and the bound, and short searches from either end decide what lies between. All are capped, and
 * what they leave open goes to the chain. One thread uses it for one puzzle after another.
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
    private final boolean isOn;
    private final Meter meter;
    private final Walk walk;
    private final Walk searched = new Walk();

    /** A walk that is wanted goes to the given one. */
    Dive(Settings settings, Meter meter, Walk walk) {
        this.meter = meter;
        this.walk = walk;
        techniques = settings.techniques().without(Technique.TABLE);
        isOn = settings.engine() == Engine.AUTO && techniques.canSurvey() && techniques.has(Technique.DEGREES);
    }

    private boolean suits(Maze maze) {
        meter.counters().add(Tally.WIDE_BOARDS, 1);
        return isOn && maze.rows() * maze.columns() <= MAX_CELLS && !maze.startsAtDoor();
    }

    /**
     * Null if the puzzle is still open.
     *
     * @param stretched whether pushes from a shortest walk have failed already
     */
    Answer.@Nullable Decision solve(Maze maze, int steps, boolean stretched, boolean wantWalk) {
        if (!suits(maze)) {
            return null;
        }
        WideBoard board = WideBoard.of(maze);
        if (!stretched) {
            int[] shortest = board.shortestWalk();
            if (shortest.length == 0 || shortest.length > steps + 1) {
                return Answer.Decision.of(false, Technique.DISTANCE);
            }
            if (pushesSuffice(board, shortest, steps, wantWalk)) {
                return Answer.Decision.of(true, Technique.STRETCH);
            }
        }
        EdgeSearch edges = new EdgeSearch(board, meter);
        int slack = edges.bound(steps) - steps;
        if (meter.counters().call(Technique.DEGREES, slack < 0)) {
            return Answer.Decision.of(false, Technique.DEGREES);
        }
        if (!isSmall(board) && slack > LARGE_SLACK) {
            return null;
        }
        Verdict verdict = searchEdges(edges, board, steps, steps);
        if (verdict == Verdict.NO || (verdict == Verdict.YES && pushesSuffice(board, edges.walk(), steps, wantWalk))) {
            return Answer.Decision.of(verdict, Stage.SEARCH);
        }
        verdict = isSmall(board) ? searchSteps(board, steps) : Verdict.UNKNOWN;
        if (verdict == Verdict.YES && wantWalk) {
            walk.set(board.mazeCells(searched.toArray()), steps + 1);
        }
        return verdict == Verdict.UNKNOWN ? null : Answer.Decision.of(verdict, Stage.SEARCH);
    }

    /**
     * Finds every length, or just the longest; null if one is still open.
     *
     * @param found lengths that have a walk, the shortest among them; or none
     */
    Answer.@Nullable AllLengths survey(Maze maze, Lengths found, boolean longestOnly, boolean wantWalk) {
        if (!suits(maze)) {
            return null;
        }
        WideBoard board = WideBoard.of(maze);
        Lengths known = found;
        int[] longest = {};
        if (known.isEmpty()) {
            longest = board.shortestWalk();
            if (longest.length == 0) {
                return Answer.AllLengths.proved(known, Technique.REACH);
            }
            known = longestOnly ? Lengths.of(longest.length - 1) : madeOf(board, longest, board.size());
        }
        EdgeSearch edges = new EdgeSearch(board, meter);
        Verdict verdict = searchEdges(edges, board, known.max() + 2, edges.bound(known.max() + 2));
        if (verdict == Verdict.YES) {
            longest = edges.walk();
            known = known.union(longestOnly ? Lengths.of(longest.length - 1) : madeOf(board, longest, 0));
        }
        for (int steps = known.min(); !longestOnly && steps < known.max() && verdict != Verdict.UNKNOWN; steps += 2) {
            verdict = known.contains(steps) ? Verdict.NO : searchSteps(board, steps);
            known = verdict == Verdict.YES ? known.union(madeOf(board, searched.toArray(), known.max())) : known;
        }
        if (verdict == Verdict.UNKNOWN) {
            return null;
        }
        if (wantWalk) {
            walk.set(board.mazeCells(longest), longest.length);
        }
        return Answer.AllLengths.proved(known, meter.nodes() == 0 ? Technique.DEGREES : Stage.SEARCH);
    }

    private static boolean isSmall(WideBoard board) {
        return board.rows() * board.columns() <= SMALL_CELLS;
    }

    /** Looks for a walk of at least the most steps, and then for ever shorter ones down to the least. */
    private Verdict searchEdges(EdgeSearch edges, WideBoard board, int least, int most) {
        meter.capAfter(isSmall(board) ? SMALL_NODES : LARGE_NODES);
        Verdict verdict = Verdict.NO;
        for (int steps = most; steps >= least && verdict == Verdict.NO; steps -= 2) {
            verdict = edges.reaches(steps);
        }
        meter.uncap();
        return verdict;
    }

    /** The lengths that pushes, up to so many steps, and their reverse make of a walk. */
    private static Lengths madeOf(WideBoard board, int[] cells, int most) {
        int steps = cells.length - 1;
        return Lengths.run(
                Pushes.towards(board, cells, 0).count(),
                most > steps ? Pushes.towards(board, cells, most).count() : steps);
    }

    private boolean pushesSuffice(WideBoard board, int[] cells, int steps, boolean wantWalk) {
        Edges edges = Pushes.towards(board, cells, steps);
        if (edges.count() == steps && wantWalk) {
            walk.set(board.mazeCells(edges.toWalk()), steps + 1);
        }
        return meter.counters().call(Technique.STRETCH, edges.count() == steps);
    }

    /** Most searches find a walk with hardly a step back. When one does not, the other end is a better bet than patience. */
    private Verdict searchSteps(WideBoard board, int steps) {
        Verdict verdict = searchFromStart(board, steps);
        if (verdict == Verdict.UNKNOWN) {
            verdict = searchFromStart(board.reversed(), steps);
            searched.set(Walk.reversed(searched.toArray()), searched.steps() + 1);
        }
        return verdict;
    }

    private Verdict searchFromStart(WideBoard board, int steps) {
        meter.capAfter(steps + (long) SPARE_NODES);
        Verdict verdict = WideSearch.job(techniques, board, steps).search(Prefixes.WHOLE, meter, searched);
        meter.uncap();
        return verdict;
    }
}
