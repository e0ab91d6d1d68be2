package dev.tempter.parallel.internal.input;

import dev.tempter.internal.board.Maze;
import dev.tempter.internal.text.CaseList;
import dev.tempter.internal.text.CaseReader;
import dev.tempter.internal.text.Dialect;
import dev.tempter.internal.text.Ending;
import dev.tempter.internal.text.Fault;
import dev.tempter.internal.text.Position;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads the cases of a stream one by one on the calling thread, for tools that need the puzzles themselves. */
public final class CaseStream {
    private static final int READ_BYTES = 256 * 1024;

    private final InputStream text;
    private final CaseReader reader;
    private final CaseList cases = new CaseList();
    private final List<Fault> faults = new ArrayList<>();
    private byte[] buffer = new byte[0];
    private int unread;
    private Position position = Position.START;
    private boolean finished;
    private int index = -1;

    /** Reads decoded text, as from {@link Decoding#decode}. */
    public CaseStream(InputStream text, Dialect dialect) {
        this.text = text;
        this.reader = new CaseReader(dialect);
    }

    /** Moves to the next case; returns false at the end, or at a fault that stops the reading. */
    public boolean advance() throws IOException {
        index++;
        while (index >= cases.size() && !finished) {
            refill();
            index = 0;
        }
        return index < cases.size();
    }

    /** The number of the case in hand, counted from 1. */
    public long number() {
        return position.cases() - cases.size() + index + 1;
    }

    /** Whether the case in hand is a faulty one that the dialect skips. */
    public boolean isSkipped() {
        return cases.isSkipped(index);
    }

    public Maze maze() {
        return cases.maze(index);
    }

    public int steps() {
        return cases.steps(index);
    }

    /** The faults met so far, which may lie beyond the case in hand. */
    public List<Fault> faults() {
        return faults;
    }

    private void refill() throws IOException {
        int wanted = Math.max(READ_BYTES, unread);
        if (buffer.length < unread + wanted + CaseReader.PADDING) {
            buffer = Arrays.copyOf(buffer, unread + 2 * wanted);
        }
        int read = text.readNBytes(buffer, unread, wanted);
        int length = unread + read;
        Ending ending = read < wanted ? Ending.END_OF_INPUT : Ending.UNKNOWN;
        CaseReader.Extent extent = reader.read(buffer, length, ending, position.phase(), cases);
        position = position.after(extent, cases, faults);
        finished = extent.finished();
        unread = length - extent.bytes();
        System.arraycopy(buffer, extent.bytes(), buffer, 0, unread);
    }
}
