package dev.tempter.internal.read;

import dev.tempter.internal.decode.BlockStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A stream whose beginning has been read to tell its form. It gives that once more; a failure to read comes in its turn. */
public final class Head extends BlockStream {
    private final InputStream source;
    private final byte[] head = new byte[CaseSyntax.Recogniser.MAX_HEAD_BYTES + CaseReader.PADDING];
    private final CaseSyntax syntax;
    private int length;
    private int replayed;
    private @Nullable IOException failure;

    /** Reads no more than the recogniser asks for, since the writer of a pipe may be waiting for an answer. */
    public Head(InputStream source, CaseSyntax.Recogniser recogniser) {
        this.source = source;
        CaseSyntax found = null;
        while (found == null) {
            int room = CaseSyntax.Recogniser.MAX_HEAD_BYTES - length;
            int read = 0;
            try {
                read = source.read(head, length, room);
            } catch (IOException thrown) {
                failure = thrown;
            }
            length += Math.max(0, read);
            Ending ending = read < 0 ? Ending.END_OF_INPUT : Ending.UNKNOWN;
            found = recogniser.recognise(head, length, ending, read < 0 || read == room || failure != null);
        }
        syntax = found;
    }

    public CaseSyntax syntax() {
        return syntax;
    }

    @Override
    public int read(byte[] into, int offset, int wanted) throws IOException {
        if (replayed == length && failure != null) {
            throw failure;
        }
        if (replayed == length) {
            return source.read(into, offset, wanted);
        }
        int count = Math.min(wanted, length - replayed);
        System.arraycopy(head, replayed, into, offset, count);
        replayed += count;
        return count;
    }

    @Override
    public int available() throws IOException {
        return replayed < length ? length - replayed : source.available();
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
