package dev.tempter.spark.input;

import dev.tempter.internal.text.Dialect;
import dev.tempter.internal.text.Position;
import java.io.IOException;
import java.io.Serializable;

/** Where a job's files are kept and how they are read. */
public record InputFiles(Storage storage, boolean strict, boolean concatenated) implements Serializable {
    public RangeReader open(CheckedRange range) throws IOException {
        return open(range.bytes(), range.start());
    }

    RangeSummary read(ByteRange range, Position start) throws IOException {
        try (RangeReader reader = open(range, start)) {
            return reader.readToEnd();
        }
    }

    private RangeReader open(ByteRange range, Position start) throws IOException {
        return new RangeReader(storage, new Dialect(strict, concatenated, false, false), range, start);
    }
}
