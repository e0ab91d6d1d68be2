package dev.tempter.internal.read;

import dev.tempter.internal.cases.CaseList;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the cases of a stream on the calling thread, a block at a time. */
public final class CaseStream {
    /** For a stream that is read to its end. */
    public static final Cuts.Cut OPEN_END = new Cuts.Cut(Long.MAX_VALUE, Ending.END_OF_INPUT);

    private static final int USUAL_BLOCK_BYTES = 256 * 1024;

    private final InputStream text;
    private final CaseSyntax.Parser reader;
    private final Cuts.Cut end;
    private final int blockBytes;
    private final CaseList cases = new CaseList();
    private final List<Fault> faults = new ArrayList<>();

    private byte[] buffer = new byte[CaseReader.PADDING];
    private int buffered;
    private Position position;
    private boolean prompt;
    private boolean mayBeCutShort;
    private boolean finished;
    private boolean exhausted;
    private @Nullable IOException failure;

    /** Reads decoded text in any form, and ends a block early rather than wait on a pipe. */
    public static CaseStream of(InputStream text, CaseSyntax.Recogniser recogniser) {
        Head head = new Head(text, recogniser);
        CaseStream cases = new CaseStream(head, head.syntax(), Position.START, OPEN_END, USUAL_BLOCK_BYTES);
        cases.prompt = true;
        return cases;
    }

    /** Reads decoded text, which stands at {@code start}, as far as {@code end}. Blocks end at the same cases every time. */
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
        mayBeCutShort = position.mayBeCutShortAfter(cases);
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

    /** Throws {@link FaultException} if a fault has been met. */
    public CaseStream requireSound() {
        if (!faults.isEmpty()) {
            throw new FaultException(faults.get(0));
        }
        return this;
    }

    /** As {@link Position#mayBeCutShortAfter}, for the last block. */
    public boolean mayBeCutShort() {
        return mayBeCutShort;
    }

    /** Java 17 tries to seek when a channel's stream is asked, which a pipe refuses. */
    private boolean stalls() {
        try {
            return text.available() == 0;
        } catch (IOException cannotTell) {
            return true;
        }
    }

    private Ending fill() throws IOException {
        long left = end.offset() - position.offset();
        int wanted = (int) Math.min(
                left,
                Math.min(buffered + Math.max(buffered, blockBytes), (long) CaseSyntax.MAX_CASE_BYTES + blockBytes));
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
            // A large case is parsed again only each time that it has doubled.
            if (prompt && buffered < blockBytes && stalls()) {
                break;
            }
        }
        exhausted = buffered >= left;
        return exhausted ? end.ending() : Ending.UNKNOWN;
    }
}
