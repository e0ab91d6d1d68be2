package dev.tempter.spark.input;

import dev.tempter.internal.text.Position;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Joins up the readings of one file's pieces. A reading counts only if it began where the one before it ended. */
final class RangeSequencer {
    /** A piece to be read again, from a better start. */
    record Doubt(int index, ByteRange piece, Position start) implements Serializable {}

    private final List<Doubt> doubts = new ArrayList<>();
    private final List<CheckedRange> ranges = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    /** Enters the readings of the file whose first piece has the given index. */
    RangeSequencer(List<RangeSummary> readings, int first) {
        Position place = Position.START;
        for (int index = first; ; index++) {
            RangeSummary reading = readings.get(index);
            if (!reading.holdsFrom(place)) {
                doubts.add(new Doubt(index, reading.piece(), place));
            }
            if (reading.cases() > 0) {
                ranges.add(new CheckedRange(reading.piece(), place, reading.cases()));
            }
            faults.addAll(reading.faults());
            if (reading.piece().isLast()
                    || (reading.finished() && reading.start().readsLike(place))) {
                return;
            }
            // Going on past a doubt, on the best guess, lets one round settle many. A false start may end anywhere.
            place = reading.finished() ? readings.get(index + 1).start() : reading.endFrom(place);
        }
    }

    /** The first of these has its true start, so each round of reading settles at least that one. */
    List<Doubt> doubts() {
        return doubts;
    }

    /** Valid once there are no doubts. */
    List<CheckedRange> ranges() {
        return ranges;
    }

    /** Valid once there are no doubts. */
    List<String> faults() {
        return faults;
    }
}
