package dev.tempter.parallel.internal.io;

import dev.tempter.internal.decode.Zstandard;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Whole frames of a zstd file, found by their headers alone (RFC 8878, section 3.1). zstd-jni finds a frame's end only
 * once all of it is in memory, and has no bound on the text of a frame that does not state its size.
 *
 * @param maxTextBytes they decode to no more than this
 */
record ZstdFrames(long start, long end, int maxTextBytes) {

    private static final int MAX_BLOCK_BYTES = 128 * 1024;
    private static final int BLOCK_HEADER_BYTES = 3;
    private static final int CHECKSUM_BYTES = 4;
    private static final int REPEATED_BYTE_BLOCK = 1;
    private static final int COMPRESSED_BLOCK = 2;

    /** The frames from an offset on that make about so much text; null if the first is over the limit or unsound. */
    static @Nullable ZstdFrames at(RandomText file, long offset, int wantedBytes, long limit) throws IOException {
        ZstdFrames frames = new ZstdFrames(offset, offset, 0);
        while (frames.maxTextBytes < wantedBytes && frames.end - offset < wantedBytes) {
            ZstdFrames more = frames.withNext(file, limit);
            if (more == null || more.end > file.size() || Math.max(more.maxTextBytes, more.end - offset) > limit) {
                break;
            }
            frames = more;
        }
        return frames.end == offset ? null : frames;
    }

    private @Nullable ZstdFrames withNext(RandomText file, long limit) throws IOException {
        long head = littleEndian(file, end, Long.BYTES);
        if (((int) head & ~0xF) == Zstandard.SKIPPABLE_MAGIC) {
            return new ZstdFrames(start, end + Long.BYTES + (head >>> Integer.SIZE), maxTextBytes);
        }
        if ((int) head != Zstandard.MAGIC) {
            return null;
        }
        int descriptor = (int) (head >>> Integer.SIZE) & 0xFF;
        long at = end + headerBytes(descriptor);
        long text = maxTextBytes;
        for (boolean last = false; !last; ) {
            if (at + BLOCK_HEADER_BYTES > file.size() || Math.max(text, at - start) > limit) {
                return null;
            }
            int block = (int) littleEndian(file, at, BLOCK_HEADER_BYTES);
            int kind = block >> 1 & 3;
            int size = block >> 3;
            at += BLOCK_HEADER_BYTES + (kind == REPEATED_BYTE_BLOCK ? 1 : size);
            text += kind == COMPRESSED_BLOCK ? MAX_BLOCK_BYTES : size;
            last = (block & 1) != 0;
        }
        return new ZstdFrames(start, at + (descriptor >> 2 & 1L) * CHECKSUM_BYTES, (int) text);
    }

    /** The magic number and the descriptor, then a window, a dictionary's number and the content's size, as it says. */
    private static int headerBytes(int descriptor) {
        int singleSegment = descriptor >> 5 & 1;
        int sizeFlag = descriptor >> 6;
        return Integer.BYTES
                + 1
                + (1 - singleSegment)
                + (1 << (descriptor & 3) >> 1)
                + (sizeFlag == 0 ? singleSegment : 1 << sizeFlag);
    }

    /** 0 if the file ends first. */
    private static long littleEndian(RandomText file, long offset, int length) throws IOException {
        byte[] bytes = offset + length > file.size() ? new byte[0] : file.bytesAt(offset, length);
        return ByteBuffer.wrap(Arrays.copyOf(bytes, Long.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN)
                .getLong();
    }
}
