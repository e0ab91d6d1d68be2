package dev.tempter.internal.read;

import java.io.IOException;

/** Finds where a stretch of a file may end, without reading from the start. */
public final class Cuts {
    public static final int NONE = -1;

    /** How far it is worth looking for a cut: past the largest case in any usual layout. */
    public static final int MAX_SEARCH_BYTES = 4 << 20;

    private static final int FIRST_PROBE_BYTES = 512;

    /** Where a stretch ends, and what is known to follow. */
    public record Cut(long offset, Ending ending) {}

    /** Text that can be read at any offset. */
    public interface Probed {
        byte[] read(long offset, int length) throws IOException;
    }

    private Cuts() {}

    /** The start of the first line after an offset, or {@link #NONE}. */
    static int lineAfter(byte[] text, int from, int limit) {
        for (int at = from; at + 1 < limit; at++) {
            if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) {
                return at + 1;
            }
        }
        return NONE;
    }

    /**
     * The first cut after an offset of a text; failing that the text's end, if it is near, or else the offset itself.
     *
     * @param reach the most bytes to look at, all of which are in memory at once
     */
    public static Cut after(long offset, int reach, long size, Probed text, CaseSyntax syntax) throws IOException {
        long searched = offset;
        for (int span = FIRST_PROBE_BYTES; searched < size && span <= reach; span *= 2) {
            byte[] probe = text.read(offset, (int) Math.min(span, size - offset));
            int cut = syntax.firstCut(probe, 0, probe.length);
            if (cut != NONE) {
                return new Cut(offset + cut, Ending.CUT);
            }
            searched = offset + span;
        }
        return searched < size ? new Cut(offset, Ending.UNKNOWN) : new Cut(size, Ending.END_OF_INPUT);
    }
}
