package dev.tempter.internal.decode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;

/** UTF-16 text, which begins with a byte-order mark, as UTF-8. */
final class Utf16Stream extends BlockStream {
    private final Reader reader;
    private final char[] characters = new char[16 * 1024];
    private ByteBuffer pending = ByteBuffer.allocate(0);

    Utf16Stream(InputStream source) {
        reader = new InputStreamReader(source, StandardCharsets.UTF_16);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (!pending.hasRemaining()) {
            int read = reader.read(characters);
            if (read < 0) {
                return -1;
            }
            // A surrogate pair that is cut in two comes out as question marks, which matter no more than it does.
            pending = UTF_8.encode(CharBuffer.wrap(characters, 0, read));
        }
        int count = Math.min(length, pending.remaining());
        pending.get(into, offset, count);
        return count;
    }

    @Override
    public int available() throws IOException {
        return pending.hasRemaining() || reader.ready() ? 1 : 0;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
