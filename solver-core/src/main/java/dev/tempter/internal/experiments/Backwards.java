package dev.tempter.internal.experiments;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Grid;
import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.search.Prefix;
import dev.tempter.internal.search.WordSearch;
import dev.tempter.internal.work.ExperimentalEngine;
import dev.tempter.internal.work.Meter;
import dev.tempter.internal.work.Techniques;

/** The {@code backwards} engine: the default search, from the door to the start. A walk reversed is still a walk. */
final class Backwards implements ExperimentalEngine {
    @Override
    public String name() {
        return "backwards";
    }

    @Override
    public Verdict solve(Grid grid, long free, long start, long door, int steps, Meter meter, Walk walk) {
        Walk fromDoor = new Walk();
        long head = door;
        long goal = start;
        Verdict verdict = new WordSearch(Techniques.DEFAULT, meter)
                .begin(grid, free, head, goal, steps)
                .search(Prefix.EMPTY, fromDoor);
        if (verdict == Verdict.YES) {
            walk.clear();
            for (int step = steps; step >= 0; step--) {
                walk.add(fromDoor.cell(step));
            }
        }
        return verdict;
    }
}
