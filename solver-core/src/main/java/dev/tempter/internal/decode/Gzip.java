package dev.tempter.internal.decode;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.GZIPOutputStream;
import java.util.zip.Inflater;

/**
 * Reads gzip members (RFC 1952) on the JDK's inflater. The JDK's own stream takes a damaged member after the first for
 * the end of the text, and waits on a pipe for the next member before it gives the end of one.
 */
final class Gzip extends Decompressor {
    /** The two bytes of the signature, and the only method. */
    private static final int MAGIC = 0x088B1F;

    private static final int HEADER_CHECKSUM = 2;
    private static final int EXTRA = 4;
    private static final int NAME = 8;
    private static final int COMMENT = 16;
    private static final int RESERVED = 0xE0;

    private final Inflater inflater = new Inflater(true);
    private final CRC32 checksum = new CRC32();

    Gzip(InputStream source) {
        super("gzip", source, ByteBuffer.allocate(BUFFER_BYTES));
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
        if (betweenMembers) {
            beginMember();
        }
        try {
            inflater.setInput(input);
            int read = inflater.inflate(into, offset, length);
            checksum.update(into, offset, read);
            if (read == 0 && inflater.finished()) {
                endMember();
            }
            return read;
        } catch (DataFormatException damage) {
            throw corrupt(String.valueOf(damage.getMessage()));
        }
    }

    private void beginMember() throws IOException {
        long head = littleEndian(Integer.BYTES);
        int flags = (int) (head >>> 24);
        if ((head & 0xFFFFFF) != MAGIC || (flags & RESERVED) != 0) {
            throw corrupt("a member has no sound header");
        }
        // The time, the level and the system.
        littleEndian(6);
        for (long extra = (flags & EXTRA) == 0 ? 0 : littleEndian(2); extra > 0; extra--) {
            littleEndian(1);
        }
        for (int texts = Integer.bitCount(flags & (NAME | COMMENT)); texts > 0; ) {
            texts -= littleEndian(1) == 0 ? 1 : 0;
        }
        littleEndian((flags & HEADER_CHECKSUM) == 0 ? 0 : 2);
        inflater.reset();
        checksum.reset();
        betweenMembers = false;
    }

    private void endMember() throws IOException {
        if (littleEndian(Integer.BYTES) != checksum.getValue()
                || (int) littleEndian(Integer.BYTES) != (int) inflater.getBytesWritten()) {
            throw corrupt("its checksum is wrong");
        }
        betweenMembers = true;
    }

    private long littleEndian(int length) throws IOException {
        long value = 0;
        for (int index = 0; index < length; index++) {
            requireInput();
            value |= (input.get() & 0xFFL) << Byte.SIZE * index;
        }
        return value;
    }

    /** What is left of a finished member may be only its trailer, which is no promise of text. */
    @Override
    public int available() throws IOException {
        int trailer = !betweenMembers && inflater.finished() ? 2 * Integer.BYTES : 0;
        return Math.max(0, super.available() - trailer);
    }

    @Override
    public void close() throws IOException {
        inflater.end();
        super.close();
    }
}
