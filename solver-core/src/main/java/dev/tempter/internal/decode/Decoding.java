package dev.tempter.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import org.jspecify.annotations.Nullable;

/** Recognises compression and UTF-16 by their signatures, and undoes them. */
public final class Decoding {
    private Decoding() {}

    /** Whether text with these first bytes can be read as it stands. */
    public static boolean isPlain(byte[] head) {
        return Compression.ofContent(head) == Compression.NONE && !isMarkedUtf16(head) && whyUnread(head) == null;
    }

    /** The stream as UTF-8 text. */
    public static InputStream decode(InputStream source) throws IOException {
        PushbackInputStream packed = new PushbackInputStream(source, Compression.SIGNATURE_BYTES);
        PushbackInputStream text;
        try {
            text = new PushbackInputStream(
                    Compression.ofContent(peek(packed)).decompress(packed), Compression.SIGNATURE_BYTES);
        } catch (NoClassDefFoundError absent) {
            throw new IOException("reading zstd needs the library com.github.luben:zstd-jni", absent);
        }
        byte[] head = peek(text);
        String cause = whyUnread(head);
        if (cause != null) {
            throw new CorruptInputException(cause);
        }
        return isMarkedUtf16(head) ? new Utf16Stream(text) : text;
    }

    private static boolean isMarkedUtf16(byte[] head) {
        String start = new String(head, ISO_8859_1);
        return start.startsWith("\u00FF\u00FE") || start.startsWith("\u00FE\u00FF");
    }

    /** Names common formats that would otherwise be taken for a title with no case below it. */
    private static @Nullable String whyUnread(byte[] head) {
        String start = new String(head, ISO_8859_1);
        String unpack = " data; unpack it, since only gzip and zstd are read";
        String image = "this is an image; give the maze as text, with a character for each cell";
        return switch (start) {
            case "\u00FD7zX" -> "this is xz" + unpack;
            case "BZh1", "BZh2", "BZh3", "BZh4", "BZh5", "BZh6", "BZh7", "BZh8", "BZh9" -> "this is bzip2" + unpack;
            case "PK\3\4" -> "this is zip" + unpack;
            case "7z\u00BC\u00AF" -> "this is 7z" + unpack;
            case "\u0089PNG", "GIF8", "RIFF", "II*\0", "MM\0*", "%PDF" -> image;
            case "\u00FF\u00FE\0\0", "\0\0\u00FE\u00FF" -> "this is UTF-32; convert it with iconv -f UTF-32 -t UTF-8";
            default -> {
                if (start.startsWith("\u00FF\u00D8\u00FF")
                        || (start.startsWith("BM") && start.matches("(?s).*[^ -~\\s].*"))) {
                    yield image;
                }
                int zero = start.indexOf(0);
                yield zero == 0 || zero == 1
                        ? "this is binary, or UTF-16 with no byte-order mark; convert that with iconv -f UTF-16"
                                + (zero == 0 ? "BE" : "LE") + " -t UTF-8"
                        : null;
            }
        };
    }

    private static byte[] peek(PushbackInputStream stream) throws IOException {
        byte[] head = stream.readNBytes(Compression.SIGNATURE_BYTES);
        stream.unread(head);
        return head;
    }
}
