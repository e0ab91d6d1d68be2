package dev.tempter.spark.input;

import dev.tempter.internal.text.CaseList;
import dev.tempter.internal.text.CaseReader;
import dev.tempter.internal.text.Dialect;
import dev.tempter.internal.text.Ending;
import dev.tempter.internal.text.Fault;
import dev.tempter.internal.text.Position;
import dev.tempter.parallel.internal.input.CorruptInputException;
import dev.tempter.parallel.internal.input.Decoding;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FSDataInputStream;
import org.jspecify.annotations.Nullable;

/** Reads a piece in blocks of bounded size, which end at the same cases every time that it is read. */
public final class BlockReader implements Closeable {
    private static final int BLOCK_BYTES = 4 << 20;

    private final ByteRange piece;
    private final Place start;
    private final ByteRange.Cut end;
    private final FSDataInputStream file;
    private final CaseReader reader;
    private final CaseList cases = new CaseList();
    private final List<String> faults = new ArrayList<>();

    private @Nullable InputStream text;
    private byte[] buffer = new byte[CaseReader.PADDING];
    private int buffered;
    private Position position;
    private boolean onlyCases = true;
    private boolean finished;
    private boolean exhausted;

    BlockReader(Storage storage, Dialect dialect, ByteRange piece, Place start) throws IOException {
        this.piece = piece;
        this.start = start;
        end = piece.end(storage);
        reader = new CaseReader(dialect);
        position = start.toPosition();
        file = storage.open(piece.file());
    }

    /** Moves to the next block, which may be empty; returns false at the end of the piece. */
    public boolean advance() throws IOException {
        if (exhausted) {
            return false;
        }
        try {
            parse(fill());
        } catch (CorruptInputException damage) {
            // The cases before the damage still get their answers.
            parse(Ending.UNKNOWN);
            if (!finished) {
                faults.add(piece.file() + ": " + damage.getMessage());
            }
            finished = true;
        }
        exhausted |= finished;
        return true;
    }

    /** The cases of the block in hand. */
    public CaseList cases() {
        return cases;
    }

    /** The number in its file of the block's first case, counted from 1. */
    public long firstCase() {
        return position.cases() - cases.size() + 1;
    }

    RangeSummary readToEnd() throws IOException {
        while (!exhausted) {
            advance();
        }
        return new RangeSummary(piece, start, Place.of(position), onlyCases, finished, faults);
    }

    private Ending fill() throws IOException {
        if (text == null) {
            file.seek(start.offset());
            text = piece.isWholeFile() ? Decoding.decode(file) : file;
        }
        long left = end.offset() - position.offset();
        int wanted = (int) Math.min(left, buffered + Math.max(buffered, BLOCK_BYTES));
        if (buffer.length < wanted + CaseReader.PADDING) {
            buffer = Arrays.copyOf(buffer, wanted + wanted / 16 + CaseReader.PADDING);
        }
        while (buffered < wanted) {
            int read = text.read(buffer, buffered, wanted - buffered);
            if (read < 0) {
                exhausted = true;
                return Ending.END_OF_INPUT;
            }
            buffered += read;
        }
        exhausted = buffered >= left;
        return exhausted ? end.ending() : Ending.UNKNOWN;
    }

    private void parse(Ending ending) {
        CaseReader.Extent extent = reader.read(buffer, buffered, ending, position.phase(), cases);
        List<Fault> found = new ArrayList<>();
        position = position.after(extent, cases, found);
        found.forEach(fault -> faults.add(fault.message(piece.file())));
        onlyCases &= cases.notes().isEmpty();
        finished = extent.finished();
        buffered -= extent.bytes();
        System.arraycopy(buffer, extent.bytes(), buffer, 0, buffered);
    }

    @Override
    public void close() throws IOException {
        (text == null ? file : text).close();
    }
}
