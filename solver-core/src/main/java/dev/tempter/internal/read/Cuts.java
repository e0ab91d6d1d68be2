package dev.tempter.internal.read;

/** Finds where a stretch of a file may end, without reading from the start. */
public final class Cuts {
    public static final int NONE = -1;

    /** How far it is worth looking for a cut: past the largest case in any usual layout. */
    public static final int MAX_SEARCH_BYTES = 4 << 20;

    /** Where a stretch ends, and what is known to follow. */
    public record Cut(long offset, Ending ending) {}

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
}
