package dev.tempter.parallel.internal.io;

import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.decode.Decoding;
import dev.tempter.internal.read.CaseSyntax;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A named source of cases, opened only when its turn comes.
 *
 * @param file where the source is a regular file, which should not grow once it has been read
 * @param recogniser tells its form; without one, that is the judge's
 * @param lastCase the number of the last case that is wanted
 */
public record Input(
        String name, Opener opener, @Nullable Path file, CaseSyntax.@Nullable Recogniser recogniser, long lastCase) {
    /** Opens the source; this may block, as for a named pipe. */
    public interface Opener {
        Text open() throws IOException;
    }

    public Input(String name, Opener opener) {
        this(name, opener, null, null, Long.MAX_VALUE);
    }

    public Input recognisedBy(CaseSyntax.Recogniser value) {
        return new Input(name, opener, file, value, lastCase);
    }

    public Input upToCase(long number) {
        return new Input(name, opener, null, recogniser, number);
    }

    /** For a plain file: its text before an offset, and then a suffix. */
    public Input upToOffset(long offset, String suffix) {
        return new Input(
                name, () -> new Truncated((RandomText) opener.open(), offset, suffix), null, recogniser, lastCase);
    }

    /** A file, device or named pipe. Only a regular file, plain or in zstd frames, is read in parallel. */
    public static Input ofFile(String name, Path path) {
        return new Input(name, () -> open(path), path, null, Long.MAX_VALUE);
    }

    /** A stream in any supported compression and encoding. It is not closed. */
    public static Input ofStream(String name, InputStream stream) {
        return new Input(name, () -> decoded(stream, -1, () -> {}));
    }

    /** A stream that is read as a compressed file is: in full portions, whatever its pauses. It is closed at the end. */
    public static Input ofSteadyStream(String name, InputStream stream) {
        return new Input(name, () -> decoded(stream, 0, stream));
    }

    /** Plain UTF-8 text in memory. */
    public static Input ofBytes(String name, byte[] text) {
        return new Input(name, () -> new InMemory(text, () -> {}));
    }

    /** Throws if the source, which ended after so many bytes, has more by now. */
    public void requireEndAt(long sourceBytes) throws IOException {
        if (file != null && Files.isRegularFile(file) && file.toFile().length() > sourceBytes) {
            throw new IOException("the file grew while it was being read, so its last cases have no line");
        }
    }

    private static Text open(Path path) throws IOException {
        long size = Files.isRegularFile(path) ? Files.size(path) : -1;
        byte[] head = size > 0 ? headOf(path, size) : null;
        if (head != null && Decoding.isPlain(head)) {
            return new PlainFile(FileChannel.open(path), size);
        }
        if (head != null && Compression.ofContent(head) == Compression.ZSTD && holdsPlainText(path)) {
            return new FramedText(new PlainFile(FileChannel.open(path), size));
        }
        InputStream file = new FileInputStream(path.toFile());
        return decoded(file, size, file);
    }

    private static byte[] headOf(Path path, long size) throws IOException {
        try (PlainFile file = new PlainFile(FileChannel.open(path), size)) {
            return file.bytesAt(0, (int) Math.min(size, Compression.SIGNATURE_BYTES));
        }
    }

    private static boolean holdsPlainText(Path zstd) throws IOException {
        try (InputStream text = Compression.ZSTD.decompress(Files.newInputStream(zstd))) {
            return Decoding.isPlain(text.readNBytes(Compression.SIGNATURE_BYTES));
        }
    }

    private static Text decoded(InputStream stream, long size, Closeable owned) throws IOException {
        CountedStream source = new CountedStream(stream, 0, size);
        try {
            return new StreamText(Decoding.decode(source), source, owned);
        } catch (IOException failure) {
            owned.close();
            throw failure;
        }
    }

    private record Truncated(RandomText whole, long end, String suffix) implements RandomText {
        @Override
        public long size() {
            return end + suffix.length();
        }

        @Override
        public void read(long offset, byte[] into, int length) throws IOException {
            int before = (int) Math.max(0, Math.min(length, end - offset));
            whole.read(offset, into, before);
            for (int at = before; at < length; at++) {
                into[at] = (byte) suffix.charAt((int) (offset + at - end));
            }
        }

        @Override
        public void close() throws IOException {
            whole.close();
        }
    }
}
