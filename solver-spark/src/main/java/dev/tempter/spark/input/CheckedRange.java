package dev.tempter.spark.input;

import dev.tempter.internal.read.Position;
import java.io.Serializable;

/** A range whose start has been checked, and whose cases have been counted. */
public final class CheckedRange implements Serializable {
    private static final long serialVersionUID = 1;

    private final ByteRange bytes;
    private final Position start;
    private final long cases;

    CheckedRange(ByteRange bytes, Position start, long cases) {
        this.bytes = bytes;
        this.start = start;
        this.cases = cases;
    }

    public String file() {
        return bytes.file();
    }

    public long cases() {
        return cases;
    }

    ByteRange bytes() {
        return bytes;
    }

    Position start() {
        return start;
    }
}
