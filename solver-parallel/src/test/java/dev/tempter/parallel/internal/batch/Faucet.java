package dev.tempter.parallel.internal.batch;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A pipe that the test fills by hand. Reading blocks until there is text, or until it is closed. */
final class Faucet extends InputStream {
    private final BlockingQueue<Integer> bytes = new LinkedBlockingQueue<>();

    void pour(String text) {
        text.chars().forEach(bytes::add);
    }

    @Override
    public int read() throws IOException {
        try {
            return bytes.take();
        } catch (InterruptedException interrupted) {
            throw new InterruptedIOException();
        }
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int next = read();
        into[offset] = (byte) next;
        return next < 0 ? -1 : 1;
    }

    @Override
    public int available() {
        return bytes.size();
    }

    @Override
    public void close() {
        bytes.add(-1);
    }
}
