package dev.tempter.parallel.internal.io;

import dev.tempter.internal.decode.BlockStream;
import dev.tempter.internal.decode.Compression;
import dev.tempter.internal.decode.Decoding;
import dev.tempter.internal.read.CaseSyntax;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongSupplier;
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
                name, () -> new Truncated((Text.Random) opener.open(), offset, suffix), null, recogniser, lastCase);
    }

    /** A file, device or named pipe. Only a regular file, plain or in zstd frames, is read in parallel. */
    public static Input ofFile(String name, Path path) {
        return new Input(name, () -> open(path), path, null, Long.MAX_VALUE);
    }

    /** A stream in any supported compression and encoding. It is not closed. */
    public static Input ofStream(String name, InputStream stream) {
        return new Input(name, () -> sequential(new Counting(stream, false, 0, -1), true));
    }

    /** Plain UTF-8 text in memory. */
    public static Input ofBytes(String name, byte[] text) {
        return new Input(name, () -> new InMemory(ByteBuffer.wrap(text)));
    }

    /** Throws if the source, which ended after so many bytes, has more by now. */
    public void requireEndAt(long sourceBytes) throws IOException {
        if (file != null && Files.isRegularFile(file) && file.toFile().length() > sourceBytes) {
            throw new IOException("the file grew while it was being read, so its last cases have no line");
        }
    }

    private static Text open(Path path) throws IOException {
        long size = Files.isRegularFile(path) ? Files.size(path) : -1;
        Text parallel = size > 0 ? openInParallel(path, size) : null;
        return parallel != null
                ? parallel
                : sequential(new Counting(new FileInputStream(path.toFile()), true, 0, size), size < 0);
    }

    private static @Nullable Text openInParallel(Path path, long size) throws IOException {
        PlainFile file = new PlainFile(FileChannel.open(path), size);
        Text text = null;
        try {
            byte[] head = file.bytesAt(0, (int) Math.min(size, Compression.SIGNATURE_BYTES));
            if (Decoding.isPlain(head)) {
                text = file;
            } else if (Compression.ofContent(head) == Compression.ZSTD && holdsPlainText(path)) {
                text = new ZstdFile(file);
            }
            return text;
        } finally {
            if (text == null) {
                file.close();
            }
        }
    }

    private static boolean holdsPlainText(Path zstd) throws IOException {
        try (InputStream text = Compression.ZSTD.decompress(Files.newInputStream(zstd))) {
            return Decoding.isPlain(text.readNBytes(Compression.SIGNATURE_BYTES));
        }
    }

    private static Text sequential(Counting source, boolean mayStall) throws IOException {
        try {
            return new Text.Sequential(Decoding.decode(source), mayStall, source);
        } catch (IOException failure) {
            source.close();
            throw failure;
        }
    }

    private static IOException shrank() {
        return new IOException("the file shrank while it was being read");
    }

    private record PlainFile(FileChannel channel, long size) implements Text.Random {
        /**
         * Java reads into a buffer of its own and copies from there; one of this size stays in the cache meanwhile. On the
         * judge workload, twice as much more than doubles the kernel's time.
         */
        private static final int READ_BYTES = 64 * 1024;

        @Override
        public void read(long offset, byte[] into, int length) throws IOException {
            for (int done = 0; done < length; ) {
                int read =
                        channel.read(ByteBuffer.wrap(into, done, Math.min(READ_BYTES, length - done)), offset + done);
                if (read < 0) {
                    throw shrank();
                }
                done += read;
            }
        }

        @Override
        public void close() throws IOException {
            channel.close();
        }
    }

    private static final class ZstdFile implements Text.Framed {
        private final PlainFile file;
        private InputStream stream = InputStream.nullInputStream();

        ZstdFile(PlainFile file) {
            this.file = file;
        }

        @Override
        public Text.Random compressed() {
            return file;
        }

        @Override
        public Text.Sequential streamFrom(long offset) throws IOException {
            stream.close();
            Counting source =
                    new Counting(Channels.newInputStream(file.channel.position(offset)), false, offset, file.size);
            stream = Compression.ZSTD.decompress(source);
            return new Text.Sequential(stream, false, source);
        }

        @Override
        public void close() throws IOException {
            stream.close();
            file.close();
        }
    }

    private record Truncated(Text.Random whole, long end, String suffix) implements Text.Random {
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

    private record InMemory(ByteBuffer text) implements Text.Random {
        @Override
        public long size() {
            return text.limit();
        }

        @Override
        public void read(long offset, byte[] into, int length) {
            text.get((int) offset, into, 0, length);
        }

        @Override
        public void close() {}
    }

    /** Counts what is read of a source, and stays at its end once there. */
    private static final class Counting extends BlockStream implements LongSupplier {
        private final InputStream source;
        private final boolean owned;
        private final long expected;
        private long count;
        private boolean ended;

        Counting(InputStream source, boolean owned, long readBefore, long expected) {
            this.source = source;
            this.owned = owned;
            this.count = readBefore;
            this.expected = expected;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int read = ended ? -1 : source.read(into, offset, length);
            ended = read < 0;
            count += Math.max(0, read);
            if (ended && count < expected) {
                throw shrank();
            }
            return read;
        }

        @Override
        public int available() {
            try {
                return source.available();
            } catch (IOException cannotTell) {
                // Java 17 tries to seek when a channel's stream is asked, which a pipe refuses.
                return 0;
            }
        }

        @Override
        public long getAsLong() {
            return count;
        }

        @Override
        public void close() throws IOException {
            if (owned) {
                source.close();
            }
        }
    }
}
