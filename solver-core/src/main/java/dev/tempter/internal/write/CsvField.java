package dev.tempter.internal.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;

/** Text as a field of CSV, where it stays text whatever it holds. */
public final class CsvField {
    private static final Pattern NUMBER = Pattern.compile("[-+](\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

    private CsvField() {}

    public static String of(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        LineBuffer field = new LineBuffer();
        put(field, bytes, 0, bytes.length);
        return new String(field.array(), 0, field.length(), UTF_8);
    }

    /**
     * Takes UTF-8. An apostrophe keeps a spreadsheet from running the text as a formula, and quotes keep one that splits
     * at semicolons or tabs from finding a formula inside.
     */
    static void put(LineBuffer out, byte[] text, int from, int to) {
        boolean quoted = false;
        for (int at = from; at < to; at++) {
            byte next = text[at];
            quoted |= next == ',' || next == ';' || next == '"' || next == '\t' || next == '\r' || next == '\n';
        }
        if (quoted) {
            out.put('"');
        }
        if (from < to && isFormula(text, from, to)) {
            out.put('\'');
        }
        if (!quoted) {
            out.put(text, from, to);
            return;
        }
        for (int at = from; at < to; at++) {
            (text[at] == '"' ? out.put('"') : out).put((char) text[at]);
        }
        out.put('"');
    }

    private static boolean isFormula(byte[] text, int from, int to) {
        return switch (text[from]) {
            case '=', '@', '\t', '\r' -> true;
            case '-', '+' ->
                !NUMBER.matcher(new String(text, from, to - from, ISO_8859_1)).matches();
            default -> false;
        };
    }
}
