package dev.tempter.internal.policy;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.search.Prefix;
import dev.tempter.internal.search.WideSearch;
import dev.tempter.internal.settings.Settings;
import dev.tempter.internal.work.Answer;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Stage;
import dev.tempter.internal.work.Technique;
import org.jspecify.annotations.Nullable;

/**
 * The first try on a wide board of moderate size: the rules, and then short searches from either end. Most puzzles that
 * the stretch leaves have a walk that the search finds with hardly a step back; when it does not, another start is better
 * than more patience. One thread uses it for one puzzle after another.
 */
final class Dive {
    // These were picked on live boards of sides 9 to 64.
    static final int MAX_CELLS = 40 * 40;

    /** On a larger board only the rules are tried, since the chain's stretch finds a walk sooner than a search does. */
    private static final int MAX_SEARCHED_CELLS = 22 * 22;

    private static final int ATTEMPTS = 6;

    /** An attempt has the walk's own nodes, and so many more for steps back. */
    private static final int SPARE_NODES = 100;

    private final Settings settings;
    private final Meter meter;
    private final Walk found = new Walk();
    private @Nullable WideSearch search;

    Dive(Settings settings, Meter meter) {
        this.settings = settings;
        this.meter = meter;
    }

    /** Null if the puzzle is still open. A walk that is found goes to {@code walk}, if that is given. */
    Answer.@Nullable Decision solve(WideBoard board, int steps, @Nullable Walk walk) {
        search = search != null ? search : new WideSearch(settings.techniques().without(Technique.TABLE), board, meter);
        Stage refuter = search.begin(board, steps, 0).refuter();
        if (refuter != null) {
            return Answer.Decision.of(false, refuter);
        }
        int attempts = board.rows() * board.columns() <= MAX_SEARCHED_CELLS ? ATTEMPTS : 0;
        for (int attempt = 0; attempt < attempts && !meter.stopped(); attempt++) {
            boolean backwards = attempt % 2 == 1;
            if (attempt > 0) {
                search.begin(backwards ? board.reversed() : board, steps, attempt / 2);
            }
            meter.capAfter(steps + (long) SPARE_NODES);
            Verdict verdict = search.search(Prefix.EMPTY, found);
            meter.uncap();
            for (int step = 0; verdict == Verdict.YES && walk != null && step <= steps; step++) {
                walk.add(board.mazeCell(found.cell(backwards ? steps - step : step)));
            }
            if (verdict != Verdict.UNKNOWN) {
                return Answer.Decision.of(verdict, Stage.SEARCH);
            }
        }
        return null;
    }
}
