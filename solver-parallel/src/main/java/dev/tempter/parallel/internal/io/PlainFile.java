package dev.tempter.parallel.internal.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** A regular file, of the size that it had when it was opened. */
record PlainFile(FileChannel channel, long size) implements RandomText {
    /**
     * Java reads into a buffer of its own and copies from there; one of this size stays in the cache meanwhile. On the
     * judge workload, twice as much more than doubles the kernel's time.
     */
    private static final int READ_BYTES = 64 * 1024;

    @Override
    public void read(long offset, byte[] into, int length) throws IOException {
        for (int done = 0; done < length; ) {
            int read = channel.read(ByteBuffer.wrap(into, done, Math.min(READ_BYTES, length - done)), offset + done);
            if (read < 0) {
                throw new IOException(CountedStream.SHRANK);
            }
            done += read;
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
