package dev.tempter.cli.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tempter.common.Failure;
import dev.tempter.common.Source;
import dev.tempter.common.Streams;
import dev.tempter.internal.bitboard.Maze;
import dev.tempter.internal.write.Style;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.agrona.collections.IntArrayList;

/** Cuts a result file into blocks of records, which other threads then parse. The first record tells the format. */
public final class ResultReader implements AutoCloseable {
    /** Longer than the walk that fills the largest maze. */
    private static final int MAX_RECORD_BYTES = 2 * Maze.MAX_SIDE * Maze.MAX_SIDE;

    private static final int READ_BYTES = 1 << 16;
    private static final int RECORDS_TO_PEEK = 4096;

    /** Consecutive records. */
    static final class Block {
        private final IntArrayList ends = new IntArrayList();
        private final IntArrayList lines = new IntArrayList();
        private final long firstLine;
        private byte[] bytes = {};

        private Block(long firstLine) {
            this.firstLine = firstLine;
        }

        int size() {
            return ends.size();
        }

        long line(int index) {
            return firstLine + lines.getInt(index);
        }

        String record(int index) {
            int from = index == 0 ? 0 : ends.getInt(index - 1);
            return new String(bytes, from, ends.getInt(index) - from, UTF_8)
                    .replace("\uFEFF", "")
                    .strip();
        }

        /** Whether the file ends in this record, with no line end. */
        boolean isUnterminated(int index) {
            return index == size() - 1 && bytes[ends.getInt(index) - 1] != '\n';
        }
    }

    private final String name;
    private final InputStream text;
    private final ClaimSyntax syntax;
    private byte[] buffer = new byte[READ_BYTES];
    private int start;
    private int limit;
    private long line = 1;

    /** Whether a line end may stand within quotes, and how many did in the latest record. */
    private boolean quotes;

    private int linesInQuotes;

    public ResultReader(Source source, Streams streams) {
        name = source.name();
        try {
            text = source.open(streams);
        } catch (IOException failure) {
            throw Failure.reading(name, failure);
        }
        Block head = peek(1);
        String first = head.size() == 0 ? "" : head.record(0);
        if (first.replace("\"", "").startsWith("file,case,")) {
            take(1);
            syntax = new ClaimSyntax.Table(List.of(first.replace("\"", "").split(",", -1)));
            quotes = true;
        } else {
            syntax = first.startsWith("{") ? new ClaimSyntax.JsonLines() : new ClaimSyntax.Text();
        }
    }

    String name() {
        return name;
    }

    ClaimSyntax syntax() {
        return syntax;
    }

    Style.Syntax format() {
        return syntax instanceof ClaimSyntax.Table
                ? Style.Syntax.CSV
                : syntax instanceof ClaimSyntax.JsonLines ? Style.Syntax.JSONL : Style.Syntax.TEXT;
    }

    /** Whether there is nothing at all, not even a heading. */
    public boolean isEmpty() {
        return format() == Style.Syntax.TEXT && peek(1).size() == 0;
    }

    /** Whether the results are those of {@code longest}, whose cases need no T, as far as the first of them tell. */
    public boolean beginsWithLongest() {
        Block first = peek(RECORDS_TO_PEEK);
        for (int index = 0; index < first.size(); index++) {
            try {
                Claim.Kind kind = syntax.parse(first.record(index)).kind();
                if (kind != Claim.Kind.EITHER) {
                    return kind == Claim.Kind.LONGEST;
                }
            } catch (IllegalArgumentException | ClaimSyntax.LaterVersion reportedInItsTurn) {
                // It tells nothing of the file.
            }
        }
        return true;
    }

    /** Whether the results are those of {@code walks}, as the first of them tells. */
    public boolean beginsWithWalks() {
        Block first = peek(1);
        if (first.size() == 0) {
            return syntax instanceof ClaimSyntax.Table table && table.columns().contains("steps");
        }
        try {
            return syntax.parse(first.record(0)).kind() == Claim.Kind.WALKS;
        } catch (IllegalArgumentException | ClaimSyntax.LaterVersion other) {
            return false;
        }
    }

    /** Reads a record of a block, on any thread. One of a later version ends the command. */
    <T> T parse(Block block, int index, Function<String, T> parser) {
        try {
            return parser.apply(block.record(index));
        } catch (ClaimSyntax.LaterVersion unknown) {
            throw Failure.at(name + ":" + block.line(index) + ": " + unknown.getMessage());
        }
    }

    /** The next records, which stay to be taken. */
    private Block peek(int records) {
        Block block = take(records);
        start -= block.bytes.length;
        line = block.firstLine;
        return block;
    }

    /** So many records, or as many as are left. Blank lines are none. */
    Block take(int records) {
        return take(records, Integer.MAX_VALUE);
    }

    /** Likewise, but fewer once they have so many bytes. */
    Block take(int records, int enoughBytes) {
        Block block = new Block(line);
        int length = 0;
        while (block.size() < records && length < enoughBytes) {
            int end = endOfRecord(length);
            if (end == length) {
                break;
            }
            if (!isBlank(length, end)) {
                block.ends.addInt(end);
                block.lines.addInt((int) (line - block.firstLine));
            }
            line += 1 + linesInQuotes;
            length = end;
        }
        block.bytes = Arrays.copyOfRange(buffer, start, start + length);
        start += length;
        return block;
    }

    /** Offsets are from the start of the block in hand, which moves when the buffer is refilled. */
    private int endOfRecord(int from) {
        linesInQuotes = 0;
        boolean quoted = false;
        int at = from;
        do {
            byte[] bytes = buffer;
            for (int index = start + at; index < limit; index++) {
                if (bytes[index] <= '"') {
                    quoted ^= quotes && bytes[index] == '"';
                    if (bytes[index] == '\n' && !quoted) {
                        return index + 1 - start;
                    }
                    linesInQuotes += bytes[index] == '\n' ? 1 : 0;
                }
            }
            at = limit - start;
            if (at - from > MAX_RECORD_BYTES) {
                throw Failure.at(name + ":" + line + ": the line is longer than any result");
            }
        } while (refill());
        return at;
    }

    private boolean isBlank(int from, int to) {
        byte first = buffer[start + from];
        return first <= ' '
                && new String(buffer, start + from, to - from, UTF_8)
                        .replace("\uFEFF", "")
                        .isBlank();
    }

    private boolean refill() {
        byte[] target = buffer.length - (limit - start) < READ_BYTES ? new byte[2 * buffer.length] : buffer;
        if (start > 0 || target != buffer) {
            System.arraycopy(buffer, start, target, 0, limit - start);
        }
        buffer = target;
        limit -= start;
        start = 0;
        try {
            int read = text.read(buffer, limit, buffer.length - limit);
            limit += Math.max(0, read);
            return read >= 0;
        } catch (IOException failure) {
            throw Failure.reading(name, failure);
        }
    }

    @Override
    public void close() {
        try {
            text.close();
        } catch (IOException failure) {
            throw Failure.reading(name, failure);
        }
    }
}
