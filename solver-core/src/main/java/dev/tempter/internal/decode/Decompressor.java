package dev.tempter.internal.decode;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Decodes members that stand end to end. Damage comes out as {@link CorruptInputException}, and a failed read as itself. */
abstract class Decompressor extends BlockStream {
    static final int BUFFER_BYTES = 64 * 1024;

    final InputStream compressed;
    private final String format;
    private boolean sourceFailed;

    Decompressor(String format, InputStream source) {
        this.format = format;
        InputStream watched = new FilterInputStream(source) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                sourceFailed = true;
                int read = in.read(into, offset, length);
                sourceFailed = false;
                return read;
            }
        };
        compressed = new BufferedInputStream(watched, BUFFER_BYTES);
    }

    /** As {@link #read}, but it may make progress without any text, and return 0. */
    abstract int decode(byte[] into, int offset, int length) throws IOException;

    @Override
    public final int read(byte[] into, int offset, int length) throws IOException {
        try {
            int read = 0;
            while (read == 0 && length > 0) {
                read = decode(into, offset, Math.min(length, BUFFER_BYTES));
            }
            return read;
        } catch (IOException failure) {
            if (sourceFailed || failure instanceof CorruptInputException) {
                throw failure;
            }
            String cause = failure instanceof EOFException ? "it ends too early" : failure.getMessage();
            throw new CorruptInputException("the " + format + " data is corrupt: " + cause, failure);
        }
    }

    /** Skips the zeros with which tapes and archivers fill a block; returns whether anything follows them. */
    final boolean skipPadding() throws IOException {
        int next;
        do {
            compressed.mark(1);
            next = compressed.read();
        } while (next == 0);
        compressed.reset();
        return next > 0;
    }

    @Override
    public int available() throws IOException {
        return compressed.available();
    }

    @Override
    public void close() throws IOException {
        compressed.close();
    }
}
