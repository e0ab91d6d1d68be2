package dev.tempter.spark.input;

import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Cuts;
import dev.tempter.internal.read.Ending;
import dev.tempter.parallel.internal.io.RandomText;
import dev.tempter.parallel.internal.io.SureCuts;
import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;

/** A plain file on one of Hadoop's file systems. */
record StoredText(Storage storage, String file, long size) implements RandomText {
    @Override
    public void read(long offset, byte[] into, int length) throws IOException {
        try (FSDataInputStream in = storage.open(file)) {
            in.readFully(offset, into, 0, length);
        }
    }

    /** The cut that a shard would take. A form that has no sure cuts gets the guess that a thread of a local run takes. */
    Cuts.Cut cutAfter(long offset, CaseSyntax syntax) throws IOException {
        SureCuts sure = new SureCuts(this, syntax);
        if (!sure.exist()) {
            return cutAfter(offset, Cuts.MAX_SEARCH_BYTES, syntax);
        }
        long cut = sure.from(offset);
        return new Cuts.Cut(cut, cut == size ? Ending.END_OF_INPUT : Ending.CUT);
    }
}
