package dev.tempter.internal.search;

import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.bitboard.WideBoard;
import dev.tempter.internal.work.Techniques;

/** Searches of whole mazes, for callers that share out the prefixes themselves. */
public final class SearchJobs {
    private SearchJobs() {}

    /** The search for a walk of at least one step and fewer than the open cells. Its walk is in the maze's cells. */
    public static SearchJob of(Techniques techniques, Maze maze, int steps) {
        if (maze.fitsWord()) {
            long start = 1L << maze.start();
            long door = 1L << maze.door();
            return WordSearch.job(
                    techniques, Grid.of(maze.columns()), maze.word() & ~start & ~door, start, door, steps);
        }
        return WideSearch.jobInMazeCells(techniques, WideBoard.of(maze), steps);
    }
}
