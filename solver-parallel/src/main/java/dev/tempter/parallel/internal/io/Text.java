package dev.tempter.parallel.internal.io;

import dev.tempter.internal.read.CaseSyntax;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongSupplier;

/** An opened input, as UTF-8 text. */
public sealed interface Text extends Closeable {
    /** The text from its start; for one that is no {@link Sequential}, perhaps only as much as tells its form. */
    InputStream fromStart() throws IOException;

    /** Text that any thread can read at any offset. */
    non-sealed interface Random extends Text {
        long size();

        /** Reads exactly so many bytes to the start of the array. */
        void read(long offset, byte[] into, int length) throws IOException;

        @Override
        default InputStream fromStart() throws IOException {
            return new ByteArrayInputStream(bytesAt(0, (int) Math.min(size(), CaseSyntax.Recogniser.MAX_HEAD_BYTES)));
        }

        default byte[] bytesAt(long offset, int length) throws IOException {
            byte[] bytes = new byte[length];
            read(offset, bytes, length);
            return bytes;
        }
    }

    /** A zstd file of plain text, whose frames any thread can decode. */
    non-sealed interface Framed extends Text {
        Random compressed();

        /** The text of the frames from an offset of the file on. It is closed with the file. */
        Sequential streamFrom(long offset) throws IOException;

        @Override
        default InputStream fromStart() throws IOException {
            return streamFrom(0).stream();
        }
    }

    /**
     * Text that one thread reads from start to end.
     *
     * @param mayStall whether a read can wait on someone else, as with a pipe or a terminal
     * @param bytesRead how much of the source has been read, before any decoding
     */
    record Sequential(InputStream stream, boolean mayStall, LongSupplier bytesRead) implements Text {
        @Override
        public InputStream fromStart() {
            return stream;
        }

        @Override
        public void close() throws IOException {
            stream.close();
        }
    }
}
