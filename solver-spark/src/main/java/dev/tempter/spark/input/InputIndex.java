package dev.tempter.spark.input;

import dev.tempter.internal.read.Position;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;

/**
 * The cases that a local run would answer, found by reading all ranges in parallel. Like that run, it stops with the
 * first file that has a fault.
 *
 * @param ranges in input order
 */
public record InputIndex(List<CountedRange> ranges) {
    public static InputIndex of(List<FileStatus> files, long rangeBytes, InputFiles inputFiles, Tasks tasks)
            throws IOException {
        List<CountedRange> ranges = new ArrayList<>();
        List<ByteRange> rests = new ArrayList<>();
        Position place = null;
        for (CountedRange range : tasks.map(inputFiles.divide(files, rangeBytes), inputFiles::count)) {
            ByteRange bytes = range.bytes();
            place = bytes.from() == 0 ? Position.START : place;
            if (place != null && range.holdsFrom(place)) {
                CountedRange numbered = range.numberedFrom(place);
                ranges.add(numbered);
                place = numbered.finished() ? null : numbered.end();
            } else if (place != null) {
                // At a fault, or at a cut that fell inside a case, one task reads on as a local run would.
                rests.add(bytes.between(place, bytes.size()));
                place = null;
            }
        }
        ranges.addAll(rests.isEmpty() ? List.of() : tasks.map(rests, inputFiles::count));
        ranges.sort(Comparator.comparingInt(CountedRange::number));
        return new InputIndex(upToFirstFaultyFile(ranges));
    }

    private static List<CountedRange> upToFirstFaultyFile(List<CountedRange> ranges) {
        int end = 0;
        boolean faulty = false;
        while (end < ranges.size() && !(faulty && ranges.get(end).bytes().from() == 0)) {
            faulty |= !ranges.get(end++).faults().isEmpty();
        }
        return ranges.subList(0, end);
    }

    public long cases() {
        return ranges.stream().mapToLong(CountedRange::cases).sum();
    }

    /** Each as {@code FILE:LINE: cause}. */
    public List<String> faults() {
        return ranges.stream().flatMap(range -> range.faults().stream()).toList();
    }

    /** Each once for a file. */
    public List<String> notes() {
        return ranges.stream()
                .flatMap(range -> range.notes().stream())
                .distinct()
                .toList();
    }
}
