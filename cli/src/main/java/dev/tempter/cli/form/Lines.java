package dev.tempter.cli.form;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.internal.text.Cuts;
import dev.tempter.internal.text.Ending;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import org.jspecify.annotations.Nullable;

/** A cursor over the lines of a stretch of text, which end in LF, CRLF or CR. */
final class Lines {
    /** Unwinds a parser that cannot go on without text beyond the stretch. */
    static final class Starved extends RuntimeException {
        private static final long serialVersionUID = 1;

        Starved() {
            super(null, null, false, false);
        }
    }

    private final byte[] text;
    private final int limit;
    private final boolean ends;
    private int at;
    private int count;

    Lines(byte[] text, int from, int limit, Ending ending) {
        this.text = text;
        this.limit = limit;
        this.ends = ending == Ending.END_OF_INPUT;
        at = from;
    }

    /** The start of the first line after an offset, or {@link Cuts#NONE}. */
    static int startAfter(byte[] text, int from, int limit) {
        for (int at = from; at + 1 < limit; at++) {
            if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) {
                return at + 1;
            }
        }
        return Cuts.NONE;
    }

    int offset() {
        return at;
    }

    /** The line ends that have been passed. */
    int count() {
        return count;
    }

    /** The next line, without its end and any byte-order mark; null at the end of the input. */
    @Nullable
    String next() {
        int end = at;
        while (end < limit && (text[end] > '\r' || (text[end] != '\n' && text[end] != '\r'))) {
            end++;
        }
        if (!ends && (end == limit || (end + 1 == limit && text[end] == '\r'))) {
            throw new Starved();
        }
        if (at == limit) {
            return null;
        }
        String line = new String(text, at, end - at, UTF_8);
        at = Math.min(limit, end + (end + 1 < limit && text[end] == '\r' && text[end + 1] == '\n' ? 2 : 1));
        count += end < limit ? 1 : 0;
        return !line.isEmpty() && line.charAt(0) == '\uFEFF' ? line.substring(1) : line;
    }

    @Nullable
    String peek() {
        int offset = at;
        int lineEnds = count;
        String line = next();
        at = offset;
        count = lineEnds;
        return line;
    }

    /** The text from an offset to here, as it stands. */
    String since(int offset) {
        return new String(text, offset, at - offset, UTF_8);
    }

    boolean isUtf8Since(int offset) {
        return !UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(text, offset, at - offset), CharBuffer.allocate(at - offset), true)
                .isError();
    }
}
