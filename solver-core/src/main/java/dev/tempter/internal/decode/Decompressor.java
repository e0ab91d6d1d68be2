package dev.tempter.internal.decode;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Decodes members that stand end to end. Damage comes out as {@link CorruptInputException}, and a failed read as itself. */
abstract class Decompressor extends BlockStream {
    static final int BUFFER_BYTES = 64 * 1024;

    /** What has been read from the source, and is still to be decoded. */
    final ByteBuffer input;

    boolean betweenMembers = true;

    private final String format;
    private final InputStream source;
    private final byte[] transfer = new byte[BUFFER_BYTES];

    Decompressor(String format, InputStream source, ByteBuffer input) {
        this.format = format;
        this.source = source;
        this.input = input.limit(0);
    }

    /** Decodes what the input allows of the member that has begun or comes next; returns the length of that text. */
    abstract int decode(byte[] into, int offset, int length) throws IOException;

    @Override
    public final int read(byte[] into, int offset, int length) throws IOException {
        int read = 0;
        while (read == 0 && length > 0) {
            if (betweenMembers && !skipPadding()) {
                return -1;
            }
            read = decode(into, offset, Math.min(length, BUFFER_BYTES));
            if (read == 0 && !betweenMembers) {
                requireInput();
            }
        }
        return read;
    }

    /** Skips the zeros with which tapes and archivers fill a block; returns whether anything follows them. */
    private boolean skipPadding() throws IOException {
        for (; hasInput(); input.get()) {
            if (input.get(input.position()) != 0) {
                return true;
            }
        }
        return false;
    }

    private boolean hasInput() throws IOException {
        for (int read; !input.hasRemaining() && (read = source.read(transfer)) >= 0; ) {
            input.clear().put(transfer, 0, read).flip();
        }
        return input.hasRemaining();
    }

    final void requireInput() throws IOException {
        if (!hasInput()) {
            throw corrupt("it ends too early");
        }
    }

    final CorruptInputException corrupt(String cause) {
        return new CorruptInputException("the " + format + " data is corrupt: " + cause);
    }

    @Override
    public int available() throws IOException {
        return (int) Math.min(Integer.MAX_VALUE, (long) input.remaining() + source.available());
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
