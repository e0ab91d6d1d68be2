package dev.tempter.spark.input;

import dev.tempter.internal.read.Position;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Joins up the summaries of one file's ranges. A summary holds only if it began where the one before it ended. */
final class RangeSequencer {
    /** A range to be read again, from a better start. */
    record Doubt(int index, ByteRange range, Position start) implements Serializable {}

    private final List<Doubt> doubts = new ArrayList<>();
    private final List<CheckedRange> ranges = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    /** Follows the summaries of the file whose first range has the given index. */
    RangeSequencer(List<RangeSummary> summaries, int first) {
        Position place = Position.START;
        for (int index = first; ; index++) {
            RangeSummary summary = summaries.get(index);
            if (!summary.holdsFrom(place)) {
                doubts.add(new Doubt(index, summary.range(), place));
            }
            if (summary.cases() > 0) {
                ranges.add(new CheckedRange(summary.range(), place, summary.cases()));
            }
            faults.addAll(summary.faults());
            if (summary.mayBeCutShort()) {
                notes.add(summary.range().file() + ": " + Position.MAY_BE_CUT_SHORT);
            }
            if (summary.range().isLast()
                    || (summary.finished() && summary.start().readsLike(place))) {
                return;
            }
            // Going on past a doubt, on the best guess, lets one round settle many. A false start may end anywhere.
            place = summary.finished() ? summaries.get(index + 1).start() : summary.endFrom(place);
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

    /** Valid once there are no doubts. */
    List<String> notes() {
        return notes;
    }
}
