package dev.tempter.parallel.internal.input;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongSupplier;

/** A named source of cases, opened only when its turn comes. */
public record Input(String name, Opener opener) {
    /** Opens the source; this may block, as for a named pipe. */
    public interface Opener {
        Text open() throws IOException;
    }

    /** A file, device or named pipe. Only a plain regular file is read in parallel. */
    public static Input ofFile(String name, Path path) {
        return new Input(name, () -> open(path));
    }

    /** A stream in any supported compression and encoding. It is not closed. */
    public static Input ofStream(String name, InputStream stream) {
        return new Input(name, () -> sequential(new Counting(stream, false, -1), true));
    }

    /** A stream of uncompressed text. It is not closed. */
    public static Input ofText(String name, InputStream stream) {
        return new Input(name, () -> {
            Counting source = new Counting(stream, false, -1);
            return new Text.Sequential(Decoding.transcode(source), true, source);
        });
    }

    /** Plain UTF-8 text in memory. */
    public static Input ofBytes(String name, byte[] text) {
        return new Input(name, () -> new InMemory(ByteBuffer.wrap(text)));
    }

    private static Text open(Path path) throws IOException {
        long size = Files.isRegularFile(path) ? Files.size(path) : -1;
        if (size > 0) {
            PlainFile file = new PlainFile(FileChannel.open(path), size);
            boolean plain = false;
            try {
                byte[] head = new byte[(int) Math.min(size, Compression.SIGNATURE_BYTES)];
                file.read(0, head, head.length);
                plain = Decoding.isPlain(head);
            } finally {
                if (!plain) {
                    file.close();
                }
            }
            if (plain) {
                return file;
            }
        }
        return sequential(new Counting(new FileInputStream(path.toFile()), true, size), size < 0);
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
        @Override
        public void read(long offset, byte[] into, int length) throws IOException {
            ByteBuffer buffer = ByteBuffer.wrap(into, 0, length);
            while (buffer.hasRemaining()) {
                if (channel.read(buffer, offset + buffer.position()) < 0) {
                    throw shrank();
                }
            }
        }

        @Override
        public void close() throws IOException {
            channel.close();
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

        Counting(InputStream source, boolean owned, long expected) {
            this.source = source;
            this.owned = owned;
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
        public int available() throws IOException {
            return source.available();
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
