package dev.tempter.spark.split;

import dev.tempter.Verdict;
import dev.tempter.internal.board.Walk;
import dev.tempter.internal.work.Outcome;
import java.io.Serializable;

/**
 * What is known of a puzzle, or of a range of its prefixes.
 *
 * @param moves the walk for a YES, and otherwise empty
 */
public record Finding(Verdict verdict, String moves) implements Serializable {
    static final Finding NO = new Finding(Verdict.NO, "");
    static final Finding UNKNOWN = new Finding(Verdict.UNKNOWN, "");

    static Finding of(Outcome outcome, Walk walk, int columns) {
        return switch (outcome) {
            case FOUND -> new Finding(Verdict.YES, walk.moves(columns));
            case REFUTED -> NO;
            case ABORTED -> UNKNOWN;
        };
    }

    /** The line that {@code tempter solve} prints. */
    public String line(boolean withWalk) {
        return withWalk && verdict == Verdict.YES ? "YES " + moves : verdict.name();
    }
}
