package dev.tempter.internal.decode;

import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import com.github.luben.zstd.util.Native;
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

    private static final String TOO_WIDE =
            "the zstd window is over the limit of 128 MiB; pipe it through zstd -dc --long=31";

    private final ByteBuffer output = ByteBuffer.allocateDirect(BUFFER_BYTES);
    private final ZstdDecompressCtx context;

    Zstandard(InputStream source) {
        super("zstd", source, ByteBuffer.allocateDirect(BUFFER_BYTES));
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
        try {
            output.clear().limit(length);
            betweenMembers = context.decompressDirectByteBufferStream(output, input);
        } catch (ZstdException damage) {
            String cause = String.valueOf(damage.getMessage());
            throw cause.contains("too much memory") ? new CorruptInputException(TOO_WIDE) : corrupt(cause);
        }
        output.get(0, into, offset, output.position());
        return output.position();
    }

    @Override
    public void close() throws IOException {
        context.close();
        super.close();
    }
}
