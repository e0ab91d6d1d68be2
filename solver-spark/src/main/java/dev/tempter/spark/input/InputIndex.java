package dev.tempter.spark.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;

/**
 * The cases that a local run would answer, found by reading all pieces in parallel. Like that run, it stops with the
 * first file that has a fault.
 *
 * @param ranges in input order
 * @param faults each as {@code FILE:LINE: cause}
 */
public record InputIndex(List<CheckedRange> ranges, List<String> faults) {
    public static InputIndex of(List<FileStatus> files, long pieceBytes, InputFiles inputFiles, Tasks tasks)
            throws IOException {
        List<ByteRange> pieces = new ArrayList<>();
        List<Integer> firstPieces = new ArrayList<>();
        for (FileStatus file : files) {
            firstPieces.add(pieces.size());
            pieces.addAll(ByteRange.of(file, pieceBytes, inputFiles.storage()));
        }
        List<RangeSummary> readings = new ArrayList<>(
                tasks.map(pieces, piece -> inputFiles.read(piece, piece.guessStart(inputFiles.storage()))));
        while (true) {
            List<RangeSequencer> sequencers = firstPieces.stream()
                    .map(first -> new RangeSequencer(readings, first))
                    .toList();
            List<RangeSequencer.Doubt> doubts = sequencers.stream()
                    .flatMap(sequencer -> sequencer.doubts().stream())
                    .toList();
            if (doubts.isEmpty()) {
                return upToFirstFault(sequencers);
            }
            List<RangeSummary> better = tasks.map(doubts, doubt -> inputFiles.read(doubt.piece(), doubt.start()));
            for (int i = 0; i < doubts.size(); i++) {
                readings.set(doubts.get(i).index(), better.get(i));
            }
        }
    }

    public long cases() {
        return ranges.stream().mapToLong(CheckedRange::cases).sum();
    }

    private static InputIndex upToFirstFault(List<RangeSequencer> sequencers) {
        List<CheckedRange> ranges = new ArrayList<>();
        for (RangeSequencer sequencer : sequencers) {
            ranges.addAll(sequencer.ranges());
            if (!sequencer.faults().isEmpty()) {
                return new InputIndex(ranges, sequencer.faults());
            }
        }
        return new InputIndex(ranges, List.of());
    }
}
