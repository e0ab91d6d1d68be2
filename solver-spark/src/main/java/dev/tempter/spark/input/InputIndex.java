package dev.tempter.spark.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;

/**
 * The cases that a local run would answer, found by reading all ranges in parallel. Like that run, it stops with the
 * first file that has a fault.
 *
 * @param ranges in input order
 * @param faults each as {@code FILE:LINE: cause}
 */
public record InputIndex(List<CheckedRange> ranges, List<String> faults, List<String> notes) {
    public static InputIndex of(List<FileStatus> files, long rangeBytes, InputFiles inputFiles, Tasks tasks)
            throws IOException {
        List<ByteRange> ranges = new ArrayList<>();
        List<Integer> firstRanges = new ArrayList<>();
        for (FileStatus file : files) {
            firstRanges.add(ranges.size());
            ranges.addAll(ByteRange.of(file, rangeBytes, inputFiles.storage()));
        }
        List<RangeSummary> summaries = new ArrayList<>(tasks.map(ranges, range -> inputFiles.read(range, null)));
        while (true) {
            List<RangeSequencer> sequencers = firstRanges.stream()
                    .map(first -> new RangeSequencer(summaries, first))
                    .toList();
            List<RangeSequencer.Doubt> doubts = sequencers.stream()
                    .flatMap(sequencer -> sequencer.doubts().stream())
                    .toList();
            if (doubts.isEmpty()) {
                return upToFirstFault(sequencers);
            }
            List<RangeSummary> better = tasks.map(doubts, doubt -> inputFiles.read(doubt.range(), doubt.start()));
            for (int i = 0; i < doubts.size(); i++) {
                summaries.set(doubts.get(i).index(), better.get(i));
            }
        }
    }

    public long cases() {
        return ranges.stream().mapToLong(CheckedRange::cases).sum();
    }

    private static InputIndex upToFirstFault(List<RangeSequencer> sequencers) {
        List<CheckedRange> ranges = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        for (RangeSequencer sequencer : sequencers) {
            notes.addAll(sequencer.notes());
            ranges.addAll(sequencer.ranges());
            if (!sequencer.faults().isEmpty()) {
                return new InputIndex(ranges, sequencer.faults(), notes);
            }
        }
        return new InputIndex(ranges, List.of(), notes);
    }
}
