package dev.tempter.spark.input;

import dev.tempter.internal.read.Position;
import java.io.Serializable;
import java.util.List;

/**
 * What came of reading a range. It is all that the driver learns of the text.
 *
 * @param hasEnd whether a terminator or the file's end was met, against which an earlier count of cases is checked
 * @param finished whether nothing more of the file is to be read
 */
public record CountedRange(
        ByteRange bytes,
        Position start,
        Position end,
        boolean hasEnd,
        boolean finished,
        List<String> faults,
        List<String> notes)
        implements Serializable {

    /** Its place among the ranges, which may have gaps between them. */
    public int number() {
        return bytes.number();
    }

    public String file() {
        return bytes.file();
    }

    public long cases() {
        return end.cases() - start.cases();
    }

    /** Whether reading from that place instead would change nothing but the numbers of the lines and cases. */
    boolean holdsFrom(Position place) {
        boolean needsNumbers = !faults.isEmpty() || end.countLine() != 0 || (hasEnd && place.countLine() != 0);
        return needsNumbers ? start.equals(place) : start.readsLike(place);
    }

    /** The range with its true numbers, given a place that it {@linkplain #holdsFrom holds from}. */
    CountedRange numberedFrom(Position place) {
        Position last = start.equals(place)
                ? end
                : place.advancedTo(end.offset(), end.phase(), end.line() - start.line(), cases());
        return new CountedRange(bytes.between(place, bytes.to()), place, last, hasEnd, finished, faults, notes);
    }
}
