package dev.tempter.internal.decode;

import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import com.github.luben.zstd.util.Native;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Reads zstd frames. It goes by the library's word that a frame is complete, since some versions of its own stream end
 * quietly in the middle of one. The library is loaded only from here.
 */
public final class Zstandard extends Decompressor {
    public static final int MAGIC = 0xFD2FB528;
    public static final int SKIPPABLE_MAGIC = 0x184D2A50;

    private final ByteBuffer input = ByteBuffer.allocateDirect(BUFFER_BYTES).limit(0);
    private final ByteBuffer output = ByteBuffer.allocateDirect(BUFFER_BYTES);
    private final byte[] transfer = new byte[BUFFER_BYTES];
    private final ZstdDecompressCtx context;
    private boolean betweenFrames = true;

    Zstandard(InputStream source) {
        super("zstd", source);
        loadLibrary();
        context = new ZstdDecompressCtx();
    }

    static byte[] compress(byte[] bytes, int length) {
        loadLibrary();
        try (ZstdCompressCtx context = new ZstdCompressCtx()) {
            return context.setChecksum(true).compress(Arrays.copyOf(bytes, length));
        }
    }

    /** Decodes whole frames to the start of an array; returns the length of their text. */
    public static int decodeFrames(byte[] frames, byte[] into) throws IOException {
        loadLibrary();
        try (ZstdDecompressCtx context = new ZstdDecompressCtx()) {
            return context.decompress(into, frames);
        } catch (ZstdException damage) {
            throw new IOException(damage.getMessage(), damage);
        }
    }

    private static void loadLibrary() {
        try {
            Native.load();
        } catch (LinkageError unusable) {
            String cause = "zstd cannot unpack and run its library in " + System.getProperty("java.io.tmpdir")
                    + "; name another folder, as in JAVA_OPTS=-Djava.io.tmpdir=DIR";
            throw new UncheckedIOException(new IOException(cause, unusable));
        }
    }

    @Override
    int decode(byte[] into, int offset, int length) throws IOException {
        while (betweenFrames && input.hasRemaining() && input.get(input.position()) == 0) {
            input.get();
        }
        if (betweenFrames && !input.hasRemaining()) {
            return skipPadding() && refill() ? 0 : -1;
        }
        try {
            betweenFrames =
                    context.decompressDirectByteBufferStream(output.clear().limit(length), input);
        } catch (ZstdException damage) {
            boolean tooWide = String.valueOf(damage.getMessage()).contains("too much memory");
            throw tooWide
                    ? new CorruptInputException(
                            "the zstd window is over the limit of 128 MiB; pipe it through zstd -dc --long=31")
                    : new IOException(damage.getMessage(), damage);
        }
        int decoded = output.position();
        output.get(0, into, offset, decoded);
        if (decoded == 0 && !betweenFrames && !input.hasRemaining() && !refill()) {
            throw new EOFException();
        }
        return decoded;
    }

    private boolean refill() throws IOException {
        int read = compressed.read(transfer);
        input.clear().put(transfer, 0, Math.max(0, read)).flip();
        return read >= 0;
    }

    @Override
    public int available() throws IOException {
        return input.remaining() + super.available();
    }

    @Override
    public void close() throws IOException {
        context.close();
        super.close();
    }
}
