package dev.tempter.parallel.internal.batch;

import static java.util.Objects.requireNonNull;

import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Extent;
import dev.tempter.internal.read.Fault;
import dev.tempter.internal.read.Phase;
import dev.tempter.internal.read.Position;
import dev.tempter.parallel.internal.io.Portion;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A stretch of an input, on its way from bytes to lines. */
final class Chunk extends Portion {
    /** The number of a chunk that the sequencer makes of the text between two others. */
    static final long SEAM = -1;

    private @Nullable Workspace workspace;

    Phase assumedPhase = Phase.CASES;

    /** Why the input could not be read beyond this text. */
    @Nullable
    IOException failure;

    // Set by the worker that parses.
    int from;
    Extent extent = new Extent(0, 0, Phase.CASES, false);
    volatile boolean parsed;

    // Set by the sequencer.
    Position start = Position.START;
    Position end = Position.START;
    List<Fault> faults = List.of();
    final List<Delivery.Notice> notices = new ArrayList<>();
    Pipeline.@Nullable Cause last;

    /** Other work than answering, if any. */
    @Nullable
    ChunkTask task;

    /** The slices that still need the workspace. */
    final AtomicInteger openSlices = new AtomicInteger();

    Chunk(long number, Workspace workspace) {
        super(number);
        this.workspace = workspace;
    }

    Workspace workspace() {
        return requireNonNull(workspace);
    }

    @Override
    protected byte[] reserve(int bytes) {
        return workspace().reserve(bytes);
    }

    Workspace takeWorkspace() {
        Workspace taken = workspace();
        workspace = null;
        return taken;
    }

    /** Puts other text, given in pieces, in the place of all that stands before {@link #from}. */
    void replaceHead(List<byte[]> head, int headBytes) {
        int rest = length - from;
        byte[] text = reserve(headBytes + rest);
        workspace().outsize |= headBytes > Job.CHUNK_BYTES;
        System.arraycopy(text, from, text, headBytes, rest);
        int at = 0;
        for (byte[] piece : head) {
            System.arraycopy(piece, 0, text, at, piece.length);
            at += piece.length;
        }
        from = 0;
        length = headBytes + rest;
    }

    void parse(CaseSyntax.Parser reader, Phase phase) {
        extent = reader.read(workspace().text, from, length, ending, phase, workspace().cases);
    }

    byte[] text(int first, int limit) {
        return Arrays.copyOfRange(workspace().text, first, limit);
    }
}
