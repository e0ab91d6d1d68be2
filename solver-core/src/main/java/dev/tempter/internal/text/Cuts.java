package dev.tempter.internal.text;

import java.io.IOException;

/**
 * Guesses where cases begin, without reading from the start: at three numbers followed by a cell. A comment can look
 * like that too, so a cut holds only if the text before it turns out to end between cases.
 */
public final class Cuts {
    public static final int NONE = -1;

    /** A header that takes more bytes than this is not looked for. */
    public static final int MAX_HEADER_BYTES = 96;

    /** How far a cut is looked for: past the largest case in any usual layout. */
    public static final int MAX_SEARCH_BYTES = 4 << 20;

    private static final int FIRST_PROBE_BYTES = 512;

    /** Where a stretch ends, and what is known to follow. */
    public record Cut(long offset, Ending ending) {}

    /** Text that can be read at any offset. */
    public interface Probed {
        byte[] read(long offset, int length) throws IOException;
    }

    private Cuts() {}

    /** The first cut after an offset of a text; failing that the text's end, if it is near, or else the offset itself. */
    public static Cut after(long offset, long size, Probed text) throws IOException {
        long searched = offset;
        for (int span = FIRST_PROBE_BYTES; searched < size && span <= MAX_SEARCH_BYTES; span *= 2) {
            byte[] probe = text.read(offset, (int) Math.min(span, size - offset));
            int cut = first(probe, 0, probe.length);
            if (cut != NONE) {
                return new Cut(offset + cut, Ending.NUMBER);
            }
            searched = offset + span;
        }
        return searched < size ? new Cut(offset, Ending.UNKNOWN) : new Cut(size, Ending.END_OF_INPUT);
    }

    /** The first cut after {@code from}, or {@link #NONE}. */
    public static int first(byte[] text, int from, int limit) {
        for (int at = from + 1; at < limit; at++) {
            if (isCut(text, at, limit)) {
                return at;
            }
        }
        return NONE;
    }

    /** The last cut after {@code from}, or {@link #NONE}. */
    public static int last(byte[] text, int from, int limit) {
        for (int at = limit - 1; at > from; at--) {
            if (isCut(text, at, limit)) {
                return at;
            }
        }
        return NONE;
    }

    private static boolean isCut(byte[] text, int cut, int limit) {
        if (!isDigit(text[cut]) || !Symbol.of(text[cut - 1] & 0xFF).endsToken()) {
            return false;
        }
        int end = Math.min(limit, cut + MAX_HEADER_BYTES);
        int at = cut;
        for (int number = 0; number < 3; number++) {
            if (at == end || !isDigit(text[at])) {
                return false;
            }
            while (at < end && isDigit(text[at])) {
                at++;
            }
            // Any byte outside ASCII may be part of a space or of an ellipsis.
            while (at < end && (text[at] < 0 || Symbol.of(text[at]).endsToken())) {
                at++;
            }
        }
        return at < end && Symbol.of(text[at]).cells() > 0;
    }

    private static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }
}
