package dev.tempter.parallel.internal.io;

import dev.tempter.internal.decode.BlockStream;
import java.io.IOException;
import java.io.InputStream;

/** Counts what is read of a source, and stays at its end once there. Closing it leaves the source open. */
final class CountedStream extends BlockStream {
    static final String SHRANK = "the file shrank while it was being read";

    private final InputStream source;
    private final long size;
    private long count;
    private boolean ended;

    /** @param size the least that the source must hold, or -1 for one that may stall */
    CountedStream(InputStream source, long readBefore, long size) {
        this.source = source;
        this.count = readBefore;
        this.size = size;
    }

    long count() {
        return count;
    }

    /** Whether a read can wait on someone else, as with a pipe or a terminal. */
    boolean mayStall() {
        return size < 0;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read = ended ? -1 : source.read(into, offset, length);
        ended = read < 0;
        count += Math.max(0, read);
        if (ended && count < size) {
            throw new IOException(SHRANK);
        }
        return read;
    }

    @Override
    public int available() {
        try {
            return source.available();
        } catch (IOException cannotTell) {
            // Java 17 tries to seek when a channel's stream is asked, which a pipe refuses.
            return 0;
        }
    }
}
