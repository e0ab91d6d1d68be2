package dev.tempter.internal.decode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;

/** The compressed formats. In both, members that are written end to end read as one stream. */
public enum Compression {
    NONE,
    GZIP,
    ZSTD;

    /** Enough of a file's first bytes to recognise its compression or encoding. */
    public static final int SIGNATURE_BYTES = 4;

    public static Compression ofContent(byte[] head) {
        if (head.length >= 2 && head[0] == 0x1F && head[1] == (byte) 0x8B) {
            return GZIP;
        }
        int magic = head.length < Integer.BYTES
                ? 0
                : ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN).getInt();
        boolean skippableFrame = (magic & ~0xF) == Zstandard.SKIPPABLE_MAGIC;
        return magic == Zstandard.MAGIC || skippableFrame ? ZSTD : NONE;
    }

    public static Compression ofName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (lower.endsWith(".gz")) {
            return GZIP;
        }
        return lower.endsWith(".zst") || lower.endsWith(".zstd") ? ZSTD : NONE;
    }

    /** The text of all members of a stream. */
    public InputStream decompress(InputStream source) {
        return switch (this) {
            case NONE -> source;
            case GZIP -> new Gzip(source);
            case ZSTD -> new Zstandard(source);
        };
    }

    /** The text as one complete member. */
    public byte[] compress(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return compress(bytes, bytes.length);
    }

    /** The bytes as one complete member. */
    public byte[] compress(byte[] bytes, int length) {
        return switch (this) {
            case NONE -> Arrays.copyOf(bytes, length);
            case GZIP -> Gzip.compress(bytes, length);
            case ZSTD -> Zstandard.compress(bytes, length);
        };
    }
}
