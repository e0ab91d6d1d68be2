package dev.tempter.parallel.internal.input;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.text.CaseReader;
import dev.tempter.internal.text.CaseSyntax;
import dev.tempter.internal.text.Ending;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An opened input, still at its beginning, and the form that it has turned out to be in. */
public record Recognised(Text text, CaseSyntax syntax) {
    /** Reads no more than the recogniser asks for, since the writer of a pipe may be waiting for an answer. */
    public static Recognised of(Text text, CaseSyntax.Recogniser recogniser) throws IOException {
        if (text instanceof Text.Random file) {
            int length = (int) Math.min(file.size(), CaseSyntax.Recogniser.MAX_HEAD_BYTES);
            byte[] head = Arrays.copyOf(file.bytesAt(0, length), length + CaseReader.PADDING);
            Ending ending = length == file.size() ? Ending.END_OF_INPUT : Ending.UNKNOWN;
            return new Recognised(text, requireNonNull(recogniser.recognise(head, length, ending, true)));
        }
        Text.Sequential source = text instanceof Text.Framed frames ? frames.streamFrom(0) : (Text.Sequential) text;
        Replayed stream = new Replayed(source.stream());
        CaseSyntax syntax = stream.recognise(recogniser);
        return new Recognised(
                text instanceof Text.Framed ? text : new Text.Sequential(stream, source.mayStall(), source.bytesRead()),
                syntax);
    }

    /** Gives what the recogniser saw once more, and then goes on; a failure to read comes in its turn. */
    private static final class Replayed extends BlockStream {
        private final InputStream source;
        private final byte[] head = new byte[CaseSyntax.Recogniser.MAX_HEAD_BYTES + CaseReader.PADDING];
        private int length;
        private int replayed;
        private @Nullable IOException failure;

        Replayed(InputStream source) {
            this.source = source;
        }

        CaseSyntax recognise(CaseSyntax.Recogniser recogniser) {
            CaseSyntax syntax = null;
            while (syntax == null) {
                int room = CaseSyntax.Recogniser.MAX_HEAD_BYTES - length;
                int read = 0;
                try {
                    read = source.read(head, length, room);
                } catch (IOException thrown) {
                    failure = thrown;
                }
                length += Math.max(0, read);
                Ending ending = read < 0 ? Ending.END_OF_INPUT : Ending.UNKNOWN;
                syntax = recogniser.recognise(head, length, ending, read < 0 || read == room || failure != null);
            }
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
    }
}
