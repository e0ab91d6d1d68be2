package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.format.LineBuffer;
import dev.tempter.internal.text.CaseList;
import dev.tempter.internal.text.CaseReader;
import dev.tempter.internal.text.Ending;
import dev.tempter.internal.text.Fault;
import dev.tempter.internal.text.Note;
import dev.tempter.internal.text.Phase;
import dev.tempter.internal.text.Position;
import dev.tempter.parallel.internal.input.Text;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stretch of text, the cases in it and their lines. Its buffers are recycled. */
final class Chunk {
    final CaseList cases = new CaseList();
    final LineBuffer output = new LineBuffer();

    // Set by the reader.
    byte[] text = new byte[CaseReader.PADDING];
    int length;
    Ending ending = Ending.UNKNOWN;
    long sourceBytes;
    Phase assumedPhase = Phase.CASES;

    /** Where the worker that parses the chunk is to read it from, unless the reader has done so. */
    Text.@Nullable Random source;

    long offset;

    /** Why the input could not be read beyond the chunk before this. */
    @Nullable
    IOException failure;

    // Set by the worker that parses.
    CaseReader.Extent extent = new CaseReader.Extent(0, 0, Phase.CASES, false);
    volatile boolean parsed;

    // Set by the sequencer.
    Position start = Position.START;
    Position end = Position.START;
    List<Fault> faults = List.of();

    @Nullable
    Slice first;

    /** Makes room for so many bytes of text, keeping those that are there. */
    void reserve(int bytes) {
        if (text.length < bytes + CaseReader.PADDING) {
            // Cuts vary a little from chunk to chunk.
            text = Arrays.copyOf(text, bytes + bytes / 16 + CaseReader.PADDING);
        }
    }

    void prepend(byte[] earlier) {
        reserve(earlier.length + length);
        System.arraycopy(text, 0, text, earlier.length, length);
        System.arraycopy(earlier, 0, text, 0, earlier.length);
        length += earlier.length;
    }

    void parse(CaseReader reader, Phase phase) {
        extent = reader.read(text, 0, length, ending, phase, cases);
    }

    /** Whether reading ended here at a fault. */
    boolean endsAtFault() {
        List<Note> notes = cases.notes();
        Note.Kind last =
                notes.isEmpty() ? Note.Kind.END : notes.get(notes.size() - 1).kind();
        return last == Note.Kind.FAULT || last == Note.Kind.FILE_FAULT;
    }
}
