package dev.tempter.internal.read;

import com.fasterxml.jackson.core.io.JsonStringEncoder;

/** Text as a field of JSON, where it stays text whatever it holds. */
public final class Quoting {
    private Quoting() {}

    /** Whether some UTF-8 needs only quotes round it. */
    public static boolean isPlain(byte[] text, int from, int to) {
        int at = from;
        while (at != to && (text[at] & 0xFF) >= ' ' && text[at] != '"' && text[at] != '\\') {
            at++;
        }
        return at == to;
    }

    /** A lone surrogate is escaped too, since UTF-8 has no bytes for it. */
    public static String json(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        String escaped = new String(JsonStringEncoder.getInstance().quoteAsString(text));
        for (int at = 0; at < escaped.length(); at += Character.charCount(escaped.codePointAt(at))) {
            int character = escaped.codePointAt(at);
            boolean lone = Character.getType(character) == Character.SURROGATE;
            quoted.append(lone ? "\\u" + Integer.toHexString(character) : Character.toString(character));
        }
        return quoted.append('"').toString();
    }
}
