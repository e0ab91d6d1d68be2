package dev.tempter.parallel.internal.input;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.jspecify.annotations.Nullable;

/** Reads gzip members one by one, so that each is delivered whole whatever follows it. The library is loaded only from here. */
final class Gzip extends Decompressor {
    private @Nullable GzipCompressorInputStream member;
    private long delivered;
    private @Nullable IOException damage;

    Gzip(InputStream source) {
        super("gzip", source);
    }

    static byte[] compress(byte[] bytes, int length) {
        ByteArrayOutputStream member = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(member, BUFFER_BYTES)) {
            out.write(bytes, 0, length);
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
        return member.toByteArray();
    }

    @Override
    int decode(byte[] into, int offset, int length) throws IOException {
        if (damage != null) {
            throw damage;
        }
        if (member == null) {
            if (!skipPadding()) {
                return -1;
            }
            // The JDK's reader would go on to the next member by itself, and take a damaged one for the end.
            member = GzipCompressorInputStream.builder()
                    .setInputStream(compressed)
                    .get();
            delivered = 0;
        }
        try {
            int read = member.read(into, offset, length);
            // It stops short only at the member's end.
            member = read < length ? null : member;
            delivered += read;
            return Math.max(0, read);
        } catch (EOFException cutShort) {
            // It throws even when it has filled part of the array, and that text is sound.
            damage = cutShort;
            return (int) (requireNonNull(member).getUncompressedCount() - delivered);
        }
    }
}
