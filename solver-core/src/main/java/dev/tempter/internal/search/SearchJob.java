package dev.tempter.internal.search;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Techniques;

/** A puzzle ready to be searched, any number of times. */
public interface SearchJob {
    /** The search for a walk of at least one step and fewer than the open cells. Its walk is good for {@link Walk#moves}. */
    static SearchJob of(Techniques techniques, Maze maze, int steps) {
        if (!maze.fitsWord()) {
            return WideSearch.job(techniques, WideBoard.of(maze), steps);
        }
        long start = 1L << maze.start();
        long door = 1L << maze.door();
        long free = maze.word() ^ start ^ door;
        return meter -> new WordSearch(techniques, meter).begin(Grid.of(maze.columns()), free, start, door, steps);
    }

    /** Begins a search that remembers nothing of earlier ones. A thread must end one before it begins the next. */
    Searcher begin(Meter meter);

    /** Searches below each prefix in turn, on this thread; {@code walk} receives the walk that is found. */
    default Verdict search(Prefixes share, Meter meter, Walk walk) {
        Searcher searcher = begin(meter);
        for (Prefix prefix : share.list()) {
            Verdict verdict = meter.poll() ? Verdict.UNKNOWN : searcher.search(prefix, walk);
            if (verdict != Verdict.NO) {
                return verdict;
            }
        }
        return share.verdict();
    }
}
