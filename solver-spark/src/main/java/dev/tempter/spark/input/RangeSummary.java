package dev.tempter.spark.input;

import dev.tempter.internal.read.Position;
import java.io.Serializable;
import java.util.List;

/**
 * What came of reading a range from some place. It is all that the driver learns of the text.
 *
 * @param onlyCases whether there was no count, terminator or fault, whose meaning depends on the numbers at the start
 * @param finished whether nothing more of the file is to be read
 */
record RangeSummary(
        ByteRange range,
        Position start,
        Position end,
        boolean onlyCases,
        boolean finished,
        boolean mayBeCutShort,
        List<String> faults)
        implements Serializable {

    /** Whether reading from that place instead would change nothing but the numbers of the lines and cases. */
    boolean holdsFrom(Position place) {
        return onlyCases ? start.readsLike(place) : start.equals(place);
    }

    /** Where the range ends if it starts at that place; a guess, unless {@link #holdsFrom} it. */
    Position endFrom(Position place) {
        return start.equals(place)
                ? end
                : place.advancedTo(end.offset(), end.phase(), end.line() - start.line(), cases());
    }

    long cases() {
        return end.cases() - start.cases();
    }
}
