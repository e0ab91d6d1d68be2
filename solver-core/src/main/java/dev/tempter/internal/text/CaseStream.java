package dev.tempter.internal.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the cases of a stream on the calling thread, in blocks that end at the same cases every time. */
public final class CaseStream {
    /** For a stream that is read to its end. */
    public static final Cuts.Cut OPEN_END = new Cuts.Cut(Long.MAX_VALUE, Ending.END_OF_INPUT);

    private final InputStream text;
    private final CaseSyntax.Parser reader;
    private final Cuts.Cut end;
    private final int blockBytes;
    private final CaseList cases = new CaseList();
    private final List<Fault> faults = new ArrayList<>();

    private byte[] buffer = new byte[CaseReader.PADDING];
    private int buffered;
    private Position position;
    private boolean finished;
    private boolean exhausted;
    private @Nullable IOException failure;

    /** Reads decoded text, which stands at {@code start}, as far as {@code end}. */
    public CaseStream(InputStream text, CaseSyntax syntax, Position start, Cuts.Cut end, int blockBytes) {
        this.text = text;
        this.reader = syntax.newParser();
        this.position = start;
        this.end = end;
        this.blockBytes = blockBytes;
    }

    /** Moves to the next block, which may be empty; returns false at the end. A failed read is thrown after the cases before it. */
    public boolean advance() throws IOException {
        if (failure != null && !finished) {
            throw failure;
        }
        if (exhausted || finished) {
            return false;
        }
        Ending ending = Ending.UNKNOWN;
        try {
            ending = fill();
        } catch (IOException thrown) {
            failure = thrown;
        }
        Extent extent = reader.read(buffer, 0, buffered, ending, position.phase(), cases);
        position = position.after(extent, cases, faults);
        finished = extent.finished();
        buffered -= extent.bytes();
        System.arraycopy(buffer, extent.bytes(), buffer, 0, buffered);
        return true;
    }

    /** The cases of the block in hand. */
    public CaseList cases() {
        return cases;
    }

    /** The number of the block's first case, counted from 1. */
    public long firstCase() {
        return position.cases() - cases.size() + 1;
    }

    /** The place after the block in hand. */
    public Position position() {
        return position;
    }

    /** Whether nothing more of the input is to be read, even beyond this stream's end. */
    public boolean isFinished() {
        return finished;
    }

    public List<Fault> faults() {
        return faults;
    }

    private Ending fill() throws IOException {
        long left = end.offset() - position.offset();
        int wanted = (int) Math.min(left, buffered + Math.max(buffered, blockBytes));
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
}
