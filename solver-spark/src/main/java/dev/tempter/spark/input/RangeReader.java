package dev.tempter.spark.input;

import dev.tempter.internal.cases.CaseList;
import dev.tempter.internal.cases.Note;
import dev.tempter.internal.decode.CorruptInputException;
import dev.tempter.internal.decode.Decoding;
import dev.tempter.internal.read.CaseStream;
import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Cuts;
import dev.tempter.internal.read.Position;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FSDataInputStream;
import org.jspecify.annotations.Nullable;

/** The cases of a range of a file, from a given place. */
public final class RangeReader implements Closeable {
    private static final int BLOCK_BYTES = 4 << 20;

    private final ByteRange range;
    private final Position start;
    private final InputStream text;
    private final CaseStream stream;
    private @Nullable CorruptInputException damage;

    RangeReader(Storage storage, CaseSyntax syntax, ByteRange range) throws IOException {
        this.range = range;
        StoredText stored = new StoredText(storage, range.file(), range.size());
        start = range.start() != null
                ? range.start()
                : Position.guessedAt(stored.cutAfter(range.from(), syntax).offset(), syntax);
        // A whole file's text may be longer than its bytes.
        Cuts.Cut end = range.isWholeFile() ? CaseStream.OPEN_END : stored.cutAfter(range.to(), syntax);
        FSDataInputStream file = Storage.at(storage.open(range.file()), start.offset());
        InputStream decoded;
        try {
            decoded = range.isWholeFile() ? Decoding.decode(file) : file;
        } catch (CorruptInputException unread) {
            damage = unread;
            decoded = file;
        }
        text = decoded;
        stream = new CaseStream(text, syntax, start, end, BLOCK_BYTES);
    }

    /** Moves to the next block; returns false at the end of the range, or at damage, which is a fault of the input. */
    public boolean advance() throws IOException {
        try {
            boolean more = damage == null && stream.advance();
            if (!more && !range.isWholeFile() && stream.position().offset() == range.size() && text.read() >= 0) {
                throw new IOException(range.file() + ": the file grew while it was being read");
            }
            return more;
        } catch (CorruptInputException thrown) {
            damage = thrown;
            return false;
        }
    }

    public CaseList cases() {
        return stream.cases();
    }

    public long firstCase() {
        return stream.firstCase();
    }

    CountedRange readToEnd() throws IOException {
        boolean hasEnd = false;
        List<String> notes = new ArrayList<>();
        while (advance()) {
            for (Note note : cases().notes()) {
                hasEnd |= note.kind() != Note.Kind.REMARK;
                if (note.kind() == Note.Kind.REMARK && !notes.contains(note.cause())) {
                    notes.add(note.cause());
                }
            }
        }
        if (stream.mayBeCutShort()) {
            notes.add(Position.MAY_BE_CUT_SHORT);
        }
        notes.replaceAll(note -> range.file() + ": " + note);
        List<String> faults = new ArrayList<>();
        stream.faults().forEach(fault -> faults.add(fault.message(range.file())));
        if (damage != null) {
            faults.add(range.file() + ": " + damage.getMessage());
        }
        boolean finished = stream.isFinished() || damage != null;
        return new CountedRange(range, start, stream.position(), hasEnd, finished, faults, notes);
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
