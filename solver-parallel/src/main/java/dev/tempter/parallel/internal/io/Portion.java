package dev.tempter.parallel.internal.io;

import dev.tempter.internal.read.Ending;
import java.io.IOException;

/** A stretch of an input, as its text deals it out. */
public abstract class Portion {
    /** Fetches a portion's text, on the worker that will parse it. */
    public interface Loader {
        void load() throws IOException;
    }

    /** Counted from 0. */
    public final long number;

    /** It does nothing if the text came with the dealing. */
    public Loader loader = () -> {};

    public int length;
    public Ending ending = Ending.UNKNOWN;

    /** How much of the source, before decoding, lies before the portion's end. */
    public long sourceBytes;

    /** Whether the text may begin in the middle of a case. The worker then parses it from its first cut. */
    public boolean beginsAnywhere;

    /** Whether more text is certain to follow at once, so that nobody is waiting for an answer to this. */
    public boolean moreIsAtHand;

    protected Portion(long number) {
        this.number = number;
    }

    /** The array for the text, with room for so many bytes. */
    protected abstract byte[] reserve(int bytes);
}
