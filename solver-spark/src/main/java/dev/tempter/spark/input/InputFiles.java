package dev.tempter.spark.input;

import dev.tempter.internal.text.Dialect;
import java.io.IOException;
import java.io.Serializable;

/** Where a job's files are kept and how they are read. */
public record InputFiles(Storage storage, boolean strict, boolean concatenated) implements Serializable {
    public BlockReader open(CheckedRange range) throws IOException {
        return open(range.piece(), range.start());
    }

    RangeSummary read(ByteRange piece, Place start) throws IOException {
        try (BlockReader reader = open(piece, start)) {
            return reader.readToEnd();
        }
    }

    private BlockReader open(ByteRange piece, Place start) throws IOException {
        return new BlockReader(storage, new Dialect(strict, concatenated, false, false), piece, start);
    }
}
