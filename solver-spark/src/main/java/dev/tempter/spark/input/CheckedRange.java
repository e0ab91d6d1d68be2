package dev.tempter.spark.input;

import dev.tempter.internal.text.Position;
import java.io.Serializable;

/** A piece whose start has been checked, and whose cases have been counted. */
public final class CheckedRange implements Serializable {
    private static final long serialVersionUID = 1;

    private final ByteRange piece;
    private final Position start;
    private final long cases;

    CheckedRange(ByteRange piece, Position start, long cases) {
        this.piece = piece;
        this.start = start;
        this.cases = cases;
    }

    public String file() {
        return piece.file();
    }

    public long cases() {
        return cases;
    }

    ByteRange piece() {
        return piece;
    }

    Position start() {
        return start;
    }
}
