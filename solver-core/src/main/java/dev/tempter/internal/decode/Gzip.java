package dev.tempter.internal.decode;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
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
    private final byte[] input = new byte[BUFFER_BYTES];
    private int inputLength;
    private boolean betweenMembers = true;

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
        if (betweenMembers) {
            if (!skipPadding()) {
                return -1;
            }
            beginMember();
        }
        try {
            int read = inflater.inflate(into, offset, length);
            checksum.update(into, offset, read);
            if (read == 0 && inflater.finished()) {
                endMember();
            } else if (read == 0) {
                refill();
            }
            return read;
        } catch (DataFormatException damage) {
            throw new IOException(damage.getMessage(), damage);
        }
    }

    private void beginMember() throws IOException {
        long head = littleEndian(Integer.BYTES);
        int flags = (int) (head >>> 24);
        if ((head & 0xFFFFFF) != MAGIC || (flags & RESERVED) != 0) {
            throw new IOException("a member has no sound header");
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

    private void refill() throws IOException {
        compressed.mark(input.length);
        inputLength = compressed.read(input);
        if (inputLength < 0) {
            throw new EOFException();
        }
        inflater.setInput(input, 0, inputLength);
    }

    private void endMember() throws IOException {
        compressed.reset();
        compressed.skipNBytes(inputLength - (long) inflater.getRemaining());
        if (littleEndian(Integer.BYTES) != checksum.getValue()
                || (int) littleEndian(Integer.BYTES) != (int) inflater.getBytesWritten()) {
            throw new IOException("its checksum is wrong");
        }
        betweenMembers = true;
    }

    private long littleEndian(int length) throws IOException {
        byte[] bytes = compressed.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return ByteBuffer.wrap(Arrays.copyOf(bytes, Long.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN)
                .getLong();
    }

    /** What the inflater has left of a finished member may be only its trailer, which is no promise of text. */
    @Override
    public int available() throws IOException {
        int trailer = inflater.finished() ? 2 * Integer.BYTES : 0;
        return (betweenMembers ? 0 : Math.max(0, inflater.getRemaining() - trailer)) + super.available();
    }

    @Override
    public void close() throws IOException {
        inflater.end();
        super.close();
    }
}
