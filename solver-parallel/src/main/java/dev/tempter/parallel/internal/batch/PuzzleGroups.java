package dev.tempter.parallel.internal.batch;

import dev.tempter.Puzzle;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gathers puzzles that are certain to be quick into groups, for the lanes; any other goes alone. Groups grow only as
 * the stream proves long, and are closed early if it is slow, so no result waits noticeably for its group.
 */
final class PuzzleGroups implements Iterator<List<Puzzle>> {
    private static final int MAX_GROUP = 512;
    private static final int PUZZLES_PER_MEMBER = 256;
    private static final long MAX_GATHERING_NANOS = 500_000;

    private final Iterator<Puzzle> puzzles;
    private final boolean wordBoardsAreQuick;
    private long seen;
    private @Nullable Puzzle held;
    private @Nullable RuntimeException failure;

    PuzzleGroups(Iterator<Puzzle> puzzles, boolean wordBoardsAreQuick) {
        this.puzzles = puzzles;
        this.wordBoardsAreQuick = wordBoardsAreQuick;
    }

    @Override
    public boolean hasNext() {
        if (failure != null) {
            throw failure;
        }
        return held != null || puzzles.hasNext();
    }

    @Override
    public List<Puzzle> next() {
        List<Puzzle> group = new ArrayList<>(List.of(held != null ? held : puzzles.next()));
        held = null;
        long size = isQuick(group.get(0)) ? Math.min(MAX_GROUP, seen / PUZZLES_PER_MEMBER) : 1;
        long begun = System.nanoTime();
        try {
            while (held == null
                    && group.size() < size
                    && System.nanoTime() - begun < MAX_GATHERING_NANOS
                    && puzzles.hasNext()) {
                Puzzle puzzle = puzzles.next();
                if (isQuick(puzzle)) {
                    group.add(puzzle);
                } else {
                    held = puzzle;
                }
            }
        } catch (RuntimeException thrown) {
            // It takes its turn, so that the puzzles before it are not lost.
            failure = thrown;
        }
        seen += group.size();
        return group;
    }

    private boolean isQuick(Puzzle puzzle) {
        return wordBoardsAreQuick && puzzle.rows() * puzzle.columns() <= Long.SIZE;
    }
}
