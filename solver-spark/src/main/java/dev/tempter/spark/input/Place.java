package dev.tempter.spark.input;

import dev.tempter.internal.text.Phase;
import dev.tempter.internal.text.Position;
import java.io.Serializable;

/** A {@link Position} that can travel between the driver and a task. */
record Place(long offset, long line, long cases, Phase phase, long countLine, long countFrom, long count)
        implements Serializable {
    static final Place START = of(Position.START);

    static Place of(Position at) {
        return new Place(at.offset(), at.line(), at.cases(), at.phase(), at.countLine(), at.countFrom(), at.count());
    }

    /** What is assumed at a cut until the text before it has been read. */
    static Place guessedAt(long offset) {
        return START.advancedTo(offset, Phase.CASES, 0, 0);
    }

    Position toPosition() {
        return new Position(offset, line, cases, phase, countLine, countFrom, count);
    }

    Place advancedTo(long newOffset, Phase newPhase, long moreLines, long moreCases) {
        return new Place(newOffset, line + moreLines, cases + moreCases, newPhase, countLine, countFrom, count);
    }

    /** Whether reading from either place finds the same cases, though it may number them differently. */
    boolean readsLike(Place other) {
        return offset == other.offset && phase == other.phase;
    }
}
