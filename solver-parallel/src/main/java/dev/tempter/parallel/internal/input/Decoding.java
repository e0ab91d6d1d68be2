package dev.tempter.parallel.internal.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Recognises compression and UTF-16 by content, and undoes them. */
public final class Decoding {
    private Decoding() {}

    /** Whether text with these first bytes can be read as it stands. */
    public static boolean isPlain(byte[] head) {
        return Compression.ofContent(head) == Compression.NONE
                && Utf16Stream.byteOrder(head) == null
                && unreadArchive(head) == null;
    }

    /** The stream as UTF-8 text, whatever its compression and encoding. */
    public static InputStream decode(InputStream source) throws IOException {
        PushbackInputStream stream = new PushbackInputStream(source, Compression.SIGNATURE_BYTES);
        byte[] head = peek(stream);
        String archive = unreadArchive(head);
        if (archive != null) {
            throw new CorruptInputException(
                    "this is " + archive + " data; unpack it, since only gzip and zstd are read");
        }
        return transcode(Compression.ofContent(head).decompress(stream));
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

    /** The name of a common archive format that would otherwise be taken for a title with no case below it. */
    private static @Nullable String unreadArchive(byte[] head) {
        return switch (new String(head, ISO_8859_1)) {
            case "\u00FD7zX" -> "xz";
            case "BZh1", "BZh2", "BZh3", "BZh4", "BZh5", "BZh6", "BZh7", "BZh8", "BZh9" -> "bzip2";
            case "PK\3\4" -> "zip";
            case "7z\u00BC\u00AF" -> "7z";
            default -> null;
        };
    }

    private static byte[] peek(PushbackInputStream stream) throws IOException {
        byte[] head = stream.readNBytes(Compression.SIGNATURE_BYTES);
        stream.unread(head);
        return head;
    }
}
