package dev.tempter.spark.input;

import java.io.Serializable;

/** A piece whose start has been checked, and whose cases have been counted. */
public final class Passage implements Serializable {
    private static final long serialVersionUID = 1;

    private final Piece piece;
    private final Place start;
    private final long cases;

    Passage(Piece piece, Place start, long cases) {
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

    Piece piece() {
        return piece;
    }

    Place start() {
        return start;
    }
}
