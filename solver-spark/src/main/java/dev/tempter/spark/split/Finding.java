package dev.tempter.spark.split;

import dev.tempter.Verdict;
import dev.tempter.internal.bitboard.Walk;
import java.io.Serializable;

/**
 * What is known of a puzzle, or of a range of its prefixes.
 *
 * @param moves the walk for a YES, and otherwise empty
 */
public record Finding(Verdict verdict, String moves) implements Serializable {
    static final Finding NO = new Finding(Verdict.NO, "");
    static final Finding UNKNOWN = new Finding(Verdict.UNKNOWN, "");

    static Finding of(Verdict verdict, Walk walk, int columns) {
        return switch (verdict) {
            case YES -> new Finding(Verdict.YES, walk.moves(columns));
            case NO -> NO;
            case UNKNOWN -> UNKNOWN;
        };
    }

    /** The line that {@code tempter solve} prints. */
    public String line(boolean withWalk) {
        return withWalk && verdict == Verdict.YES ? "YES " + moves : verdict.name();
    }
}
