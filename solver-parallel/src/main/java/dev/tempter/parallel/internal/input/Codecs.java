package dev.tempter.parallel.internal.input;

import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.jspecify.annotations.Nullable;

/** All use of the compression libraries, which are optional and are loaded only from here. */
final class Codecs {
    private static final int BUFFER_BYTES = 64 * 1024;

    private Codecs() {}

    static byte[] gzip(byte[] bytes, int length) {
        ByteArrayOutputStream member = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(member, BUFFER_BYTES)) {
            out.write(bytes, 0, length);
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
        return member.toByteArray();
    }

    static byte[] zstd(byte[] bytes, int length) {
        try (ZstdCompressCtx context = new ZstdCompressCtx()) {
            return context.setChecksum(true).compress(Arrays.copyOf(bytes, length));
        }
    }

    /** Decodes every member; damage comes out as {@link CorruptInputException}. */
    static InputStream decoder(Compression compression, InputStream compressed) {
        return new Decoder(compression, compressed);
    }

    private static final class Decoder extends BlockStream {
        private final Compression compression;
        private final InputStream compressed;
        private @Nullable InputStream decoded;
        private boolean sourceFailed;
        private long delivered;
        private @Nullable IOException truncation;

        Decoder(Compression compression, InputStream source) {
            this.compression = compression;
            this.compressed = new BufferedInputStream(
                    new FilterInputStream(source) {
                        @Override
                        public int read(byte[] into, int offset, int length) throws IOException {
                            sourceFailed = true;
                            int read = in.read(into, offset, length);
                            sourceFailed = false;
                            return read;
                        }
                    },
                    BUFFER_BYTES);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            try {
                return decode(into, offset, Math.min(length, BUFFER_BYTES));
            } catch (IOException failure) {
                if (sourceFailed) {
                    throw failure;
                }
                if (String.valueOf(failure.getMessage()).contains("requires too much memory")) {
                    throw new CorruptInputException(
                            "the zstd window is over the limit of 128 MiB; pipe it through zstd -dc --long=31",
                            failure);
                }
                String cause = failure instanceof EOFException ? "it ends too early" : failure.getMessage();
                String name = compression.name().toLowerCase(Locale.ROOT);
                throw new CorruptInputException("the " + name + " data is corrupt: " + cause, failure);
            }
        }

        private int decode(byte[] into, int offset, int length) throws IOException {
            if (truncation != null) {
                throw truncation;
            }
            if (decoded == null) {
                decoded = open();
            }
            try {
                int read = decoded.read(into, offset, length);
                delivered += read;
                return read;
            } catch (EOFException cutShort) {
                // The gzip reader throws even when it has filled part of the array, and that text is sound.
                if (decoded instanceof GzipCompressorInputStream gzip && gzip.getUncompressedCount() > delivered) {
                    truncation = cutShort;
                    return (int) (gzip.getUncompressedCount() - delivered);
                }
                throw cutShort;
            }
        }

        /** The JDK's gzip reader would take a damaged member after the first for the end of the file. */
        private InputStream open() throws IOException {
            return compression == Compression.GZIP
                    ? GzipCompressorInputStream.builder()
                            .setInputStream(compressed)
                            .setDecompressConcatenated(true)
                            .get()
                    : new ZstdInputStreamNoFinalizer(compressed);
        }

        @Override
        public int available() throws IOException {
            return compressed.available();
        }

        @Override
        public void close() throws IOException {
            (decoded == null ? compressed : decoded).close();
        }
    }
}
