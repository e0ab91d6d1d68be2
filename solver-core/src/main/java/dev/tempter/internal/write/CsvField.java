package dev.tempter.internal.write;

import java.util.regex.Pattern;

/** Text as a field of CSV, where it stays text whatever it holds. */
public final class CsvField {
    private static final Pattern NUMBER = Pattern.compile("[-+](\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

    private CsvField() {}

    /** Whether some UTF-8 is a field as it stands. */
    static boolean isPlain(byte[] text, int from, int to) {
        int at = from;
        while (at != to && !needsQuotes(text[at])) {
            at++;
        }
        return at == to && (from == to || !beginsFormula(text[from]));
    }

    /**
     * An apostrophe keeps a spreadsheet from running the text as a formula, and quotes keep one that splits at semicolons or
     * tabs from finding a formula inside.
     */
    public static String of(String text) {
        boolean formula = !text.isEmpty() && beginsFormula(text.charAt(0));
        String safe = formula && !NUMBER.matcher(text).matches() ? "'" + text : text;
        return text.chars().anyMatch(CsvField::needsQuotes) ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
    }

    private static boolean needsQuotes(int next) {
        return next == ',' || next == ';' || next == '"' || next == '\t' || next == '\r' || next == '\n';
    }

    private static boolean beginsFormula(int first) {
        return first == '=' || first == '@' || first == '-' || first == '+' || first == '\t' || first == '\r';
    }
}
