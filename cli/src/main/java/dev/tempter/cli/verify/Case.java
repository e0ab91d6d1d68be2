package dev.tempter.cli.verify;

import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.cases.CaseList;
import org.jspecify.annotations.Nullable;

/**
 * A case at its place in a chunk.
 *
 * @param number counted from 1 in its input
 */
record Case(String input, CaseList chunk, int index, long number) {
    /** The case so many after this one, in the same chunk. */
    Case plus(int places) {
        return new Case(input, chunk, index + places, number + places);
    }

    /** Null if the case is faulty. */
    @Nullable
    Maze maze() {
        return chunk.isSkipped(index) ? null : chunk.maze(index);
    }

    /** Likewise, but throws {@link IllegalArgumentException} unless the verdict is ERROR for just such a case. */
    @Nullable
    Maze mazeFor(Claim.Word verdict) {
        Maze maze = maze();
        Claim.require(maze != null || verdict == Claim.Word.ERROR, "the case is faulty, yet has an answer");
        Claim.require(maze == null || verdict != Claim.Word.ERROR, "the case is sound, yet is marked ERROR");
        return maze;
    }

    int steps() {
        return chunk.steps(index);
    }
}
