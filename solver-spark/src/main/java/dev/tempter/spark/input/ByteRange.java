package dev.tempter.spark.input;

import dev.tempter.internal.read.Position;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A range of a file's bytes. It stands for the text from the first cut after its start to the first after its end.
 *
 * @param number its place among all the ranges of a job
 * @param start where its text begins, once that is known
 */
record ByteRange(
        int number,
        String file,
        long size,
        long from,
        long to,
        @Nullable Position start) implements Serializable {

    /** The same range, or a longer one, from a known place. */
    ByteRange between(Position place, long end) {
        return new ByteRange(number, file, size, from, end, place);
    }

    boolean isWholeFile() {
        return from == 0 && to == size;
    }
}
