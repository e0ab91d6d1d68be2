package dev.tempter.spark.input;

import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.decode.Decoding;
import dev.tempter.internal.read.CaseStream;
import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Cuts;
import dev.tempter.internal.read.Position;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;

/** A range of a file's bytes. It stands for the text from the first cut after its start to the first after its end. */
record ByteRange(String file, long size, long from, long to) implements Serializable {

    /** Divides a large plain file; any other is one range. */
    static List<ByteRange> of(FileStatus status, long rangeBytes, Storage storage) throws IOException {
        String file = status.getPath().toString();
        long size = status.getLen();
        if (size <= rangeBytes || !Decoding.isPlain(storage.read(file, 0, Compression.SIGNATURE_BYTES))) {
            return List.of(new ByteRange(file, size, 0, size));
        }
        List<ByteRange> ranges = new ArrayList<>();
        for (long from = 0; from < size; from += rangeBytes) {
            ranges.add(new ByteRange(file, size, from, Math.min(size, from + rangeBytes)));
        }
        return ranges;
    }

    boolean isWholeFile() {
        return from == 0 && to == size;
    }

    boolean isLast() {
        return to == size;
    }

    Position guessStart(Storage storage, CaseSyntax syntax) throws IOException {
        return from == 0
                ? Position.START
                : Position.guessedAt(cutAfter(from, storage, syntax).offset(), syntax);
    }

    /** The end of a whole file is left open, since its text may be longer than its bytes. */
    Cuts.Cut end(Storage storage, CaseSyntax syntax) throws IOException {
        return isWholeFile() ? CaseStream.OPEN_END : cutAfter(to, storage, syntax);
    }

    private Cuts.Cut cutAfter(long offset, Storage storage, CaseSyntax syntax) throws IOException {
        return Cuts.after(offset, Cuts.MAX_SEARCH_BYTES, size, (at, length) -> storage.read(file, at, length), syntax);
    }
}
