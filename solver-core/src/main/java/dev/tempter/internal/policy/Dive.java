package dev.tempter.internal.policy;

import dev.tempter.Engine;
import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Edges;
import dev.tempter.internal.bitboard.Lengths;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.search.EdgeSearch;
import dev.tempter.internal.search.Prefix;
import dev.tempter.internal.search.WideSearch;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.stretch.Pushes;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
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

    /** Most searches find a walk with hardly a step back. When one does not, another start is better than more patience. */
    private static final int ATTEMPTS = 6;

    /** An attempt has the walk's own nodes, and so many more for steps back. */
    private static final int SPARE_NODES = 100;

    private final Settings settings;
    private final Meter meter;
    private final Walk walk;
    private final Walk searched = new Walk();
    private final boolean searchesEdges;
    private @Nullable EdgeSearch edgeSearch;
    private @Nullable WideSearch search;

    /** A walk that is wanted goes to the given one. */
    Dive(Settings settings, Meter meter, Walk walk) {
        this.settings = settings;
        this.meter = meter;
        this.walk = walk;
        searchesEdges = settings.techniques().canSurvey() && settings.has(Technique.DEGREES);
    }

    private static boolean isSmall(Maze maze) {
        return maze.rows() * maze.columns() <= SMALL_CELLS;
    }

    private boolean suits(Maze maze) {
        meter.counters().addWideBoard();
        return settings.engine() == Engine.AUTO && maze.rows() * maze.columns() <= MAX_CELLS && !maze.startsAtDoor();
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
        if (!stretched && settings.has(Technique.STRETCH)) {
            int[] shortest = board.shortestWalk();
            if (shortest.length == 0 || shortest.length > steps + 1) {
                return null;
            }
            if (pushesSuffice(board, shortest, steps, wantWalk)) {
                return Answer.Decision.of(true, Technique.STRETCH);
            }
        }
        EdgeSearch edges = edgeSearch(board);
        int slack = searchesEdges ? edges.begin(board, steps) - steps : Integer.MAX_VALUE;
        if (searchesEdges && meter.counters().call(Technique.DEGREES, slack < 0)) {
            return Answer.Decision.of(false, Technique.DEGREES);
        }
        boolean small = isSmall(maze);
        if (searchesEdges && (small || slack <= LARGE_SLACK)) {
            meter.capAfter(small ? SMALL_NODES : LARGE_NODES);
            Verdict verdict = edges.reaches(steps);
            meter.uncap();
            if (verdict == Verdict.NO
                    || (verdict == Verdict.YES && pushesSuffice(board, edges.walk(), steps, wantWalk))) {
                return Answer.Decision.of(verdict, Stage.SEARCH);
            }
        }
        Verdict verdict = small ? search(board, steps) : Verdict.UNKNOWN;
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
        if (!suits(maze) || !searchesEdges) {
            return null;
        }
        WideBoard board = WideBoard.of(maze);
        Lengths known = found;
        int[] longest = {};
        if (known.isEmpty()) {
            longest = board.shortestWalk();
            if (longest.length == 0) {
                return new Answer.AllLengths(Verdict.NO, Technique.REACH, known, -1);
            }
            known = longestOnly ? Lengths.of(longest.length - 1) : madeOf(board, longest, board.size());
        }
        EdgeSearch edges = edgeSearch(board);
        meter.capAfter(isSmall(maze) ? SMALL_NODES : LARGE_NODES);
        Verdict verdict = Verdict.NO;
        for (int most = edges.begin(board, known.max() + 2); most > known.max() && verdict == Verdict.NO; most -= 2) {
            verdict = edges.reaches(most);
        }
        meter.uncap();
        if (verdict == Verdict.YES) {
            longest = edges.walk();
            int steps = longest.length - 1;
            known = known.union(longestOnly ? Lengths.of(steps) : madeOf(board, longest, steps));
        }
        Lengths open = longestOnly ? Lengths.NONE : Lengths.run(known.min(), known.max());
        while (verdict != Verdict.UNKNOWN && !(open = open.without(known)).isEmpty()) {
            verdict = search(board, open.min());
            known = verdict == Verdict.YES ? known.union(madeOf(board, searched.toArray(), open.max())) : known;
            open = open.within(open.min() + 1, open.max());
        }
        if (verdict == Verdict.UNKNOWN) {
            return null;
        }
        if (wantWalk) {
            walk.set(board.mazeCells(longest), longest.length);
        }
        return new Answer.AllLengths(
                Verdict.YES, meter.nodes() == 0 ? Technique.DEGREES : Stage.SEARCH, known, known.max());
    }

    private EdgeSearch edgeSearch(WideBoard board) {
        edgeSearch = edgeSearch != null ? edgeSearch : new EdgeSearch(board, meter);
        return edgeSearch;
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

    /** Searches step by step; a walk that it finds is in {@link #searched}. */
    private Verdict search(WideBoard board, int steps) {
        search = search != null ? search : new WideSearch(settings.techniques().without(Technique.TABLE), board, meter);
        Verdict verdict = Verdict.UNKNOWN;
        for (int attempt = 0; attempt < ATTEMPTS && verdict == Verdict.UNKNOWN && !meter.stopped(); attempt++) {
            boolean backwards = attempt % 2 == 1;
            meter.capAfter(steps + (long) SPARE_NODES);
            verdict = search.begin(backwards ? board.reversed() : board, steps, attempt / 2)
                    .search(Prefix.EMPTY, searched);
            meter.uncap();
            if (verdict == Verdict.YES && backwards) {
                searched.set(Walk.reversed(searched.toArray()), steps + 1);
            }
        }
        return verdict;
    }
}
