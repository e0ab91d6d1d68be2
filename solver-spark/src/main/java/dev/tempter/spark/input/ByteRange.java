package dev.tempter.spark.input;

import dev.tempter.internal.text.Cuts;
import dev.tempter.internal.text.Ending;
import dev.tempter.parallel.internal.input.Compression;
import dev.tempter.parallel.internal.input.Decoding;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;

/** A range of a file's bytes. It stands for the text from the first cut after its start to the first after its end. */
record ByteRange(String file, long size, long from, long to) implements Serializable {
    private static final int FIRST_PROBE_BYTES = 4096;

    /** Past the largest case in any usual layout. */
    private static final int MAX_PROBE_BYTES = 4 << 20;

    /** Where a piece ends, and what is known to follow. */
    record Cut(long offset, Ending ending) {}

    /** A large plain file in pieces, and any other in one. */
    static List<ByteRange> of(FileStatus status, long pieceBytes, Storage storage) throws IOException {
        String file = status.getPath().toString();
        long size = status.getLen();
        if (size <= pieceBytes || !Decoding.isPlain(storage.read(file, 0, Compression.SIGNATURE_BYTES))) {
            return List.of(new ByteRange(file, size, 0, size));
        }
        List<ByteRange> pieces = new ArrayList<>();
        for (long from = 0; from < size; from += pieceBytes) {
            pieces.add(new ByteRange(file, size, from, Math.min(size, from + pieceBytes)));
        }
        return pieces;
    }

    boolean isWholeFile() {
        return from == 0 && to == size;
    }

    boolean isLast() {
        return to == size;
    }

    Place guessStart(Storage storage) throws IOException {
        return from == 0 ? Place.START : Place.guessedAt(cutAfter(from, storage).offset());
    }

    /** The end of a whole file is left open, since its text may be longer than its bytes. */
    Cut end(Storage storage) throws IOException {
        return isWholeFile() ? new Cut(Long.MAX_VALUE, Ending.END_OF_INPUT) : cutAfter(to, storage);
    }

    private Cut cutAfter(long offset, Storage storage) throws IOException {
        long searched = offset;
        for (int span = FIRST_PROBE_BYTES; searched < size && span <= MAX_PROBE_BYTES; span *= 4) {
            byte[] probe = storage.read(file, offset, span);
            int cut = Cuts.first(probe, 0, probe.length);
            if (cut != Cuts.NONE) {
                return new Cut(offset + cut, Ending.NUMBER);
            }
            searched = offset + span;
        }
        return searched < size ? new Cut(offset, Ending.UNKNOWN) : new Cut(size, Ending.END_OF_INPUT);
    }
}
