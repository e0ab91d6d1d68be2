package dev.tempter.parallel.internal.batch;

import dev.tempter.internal.read.CaseSyntax;
import dev.tempter.internal.read.Cuts;
import dev.tempter.parallel.internal.io.Text;
import java.io.IOException;

/** Deals out offsets alone. Each worker finds the cuts after its two, as its neighbours do, and reads what lies between. */
final class FileFeed implements Feed {
    private final Text.Random text;
    private final CaseSyntax syntax;
    private final long firstOffset;
    private final int chunkBytes;
    private long offset;

    FileFeed(Text.Random text, CaseSyntax syntax, long firstOffset, int chunkBytes) {
        this.text = text;
        this.syntax = syntax;
        this.firstOffset = firstOffset;
        this.chunkBytes = chunkBytes;
        offset = firstOffset;
    }

    @Override
    public boolean next(Chunk chunk) {
        long nominal = offset;
        chunk.loader = own -> load(own, nominal);
        offset += chunkBytes;
        return offset < text.size();
    }

    @Override
    public boolean blocks() {
        return false;
    }

    @Override
    public long firstOffset() {
        return firstOffset;
    }

    private void load(Chunk chunk, long nominal) throws IOException {
        long from = nominal == firstOffset ? nominal : cutAfter(nominal).offset();
        Cuts.Cut end = cutAfter(nominal + chunkBytes);
        int length = (int) (end.offset() - from);
        text.read(from, chunk.workspace().reserve(length), length);
        chunk.length = length;
        chunk.ending = end.ending();
        chunk.moreIsAtHand = true;
        chunk.sourceBytes = end.offset();
    }

    private Cuts.Cut cutAfter(long nominal) throws IOException {
        return Cuts.after(nominal, Buffers.MAX_PROBE_BYTES, text.size(), text::bytesAt, syntax);
    }
}
