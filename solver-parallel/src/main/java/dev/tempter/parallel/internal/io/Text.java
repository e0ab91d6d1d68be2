package dev.tempter.parallel.internal.io;

import dev.tempter.internal.read.CaseSyntax;
import java.io.Closeable;
import java.io.IOException;

/** An opened input, which deals itself out as portions of UTF-8 text. One thread at a time calls it. */
public interface Text extends Closeable {
    /**
     * How a text is to be dealt out.
     *
     * @param offset where the reading is to begin; a text that cannot seek begins at 0 all the same
     * @param portionBytes about how much text a portion gets
     * @param reach the most bytes in which to look for a cut
     * @param maxFrameBytes the most text that whole zstd frames may bring into one portion
     */
    record Dealing(CaseSyntax syntax, long offset, int portionBytes, int reach, long maxFrameBytes) {}

    /** Tells the form from the text's beginning, which is still dealt out afterwards. */
    CaseSyntax recognise(CaseSyntax.Recogniser recogniser) throws IOException;

    /** Gives the next portion its text, or a loader for it; returns whether there is more. */
    boolean deal(Portion portion, Dealing how) throws IOException;

    /** Whether it can begin at any offset. Any other text reads as it deals, and so needs a thread of its own. */
    default boolean seeks() {
        return false;
    }
}
