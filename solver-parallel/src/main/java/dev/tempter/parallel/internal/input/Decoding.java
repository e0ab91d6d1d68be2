package dev.tempter.parallel.internal.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;

/** Recognises compression and UTF-16 by content, and undoes them. */
public final class Decoding {
    private Decoding() {}

    /** Whether text with these first bytes can be read as it stands. */
    public static boolean isPlain(byte[] head) {
        return Compression.ofContent(head) == Compression.NONE && Utf16Stream.byteOrder(head) == null;
    }

    /** The stream as UTF-8 text, whatever its compression and encoding. */
    public static InputStream decode(InputStream source) throws IOException {
        PushbackInputStream stream = new PushbackInputStream(source, Compression.SIGNATURE_BYTES);
        Compression compression = Compression.ofContent(peek(stream));
        return transcode(compression == Compression.NONE ? stream : Codecs.decoder(compression, stream));
    }

    /** Uncompressed text as UTF-8. */
    static InputStream transcode(InputStream source) throws IOException {
        PushbackInputStream stream = new PushbackInputStream(source, Compression.SIGNATURE_BYTES);
        byte[] head = peek(stream);
        if (head.length < Compression.SIGNATURE_BYTES) {
            // A terminal reports its end only once.
            source.close();
            return new ByteArrayInputStream(head);
        }
        Charset utf16 = Utf16Stream.byteOrder(head);
        return utf16 == null ? stream : new Utf16Stream(stream, utf16);
    }

    private static byte[] peek(PushbackInputStream stream) throws IOException {
        byte[] head = stream.readNBytes(Compression.SIGNATURE_BYTES);
        stream.unread(head);
        return head;
    }
}
