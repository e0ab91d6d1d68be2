package dev.tempter.bench.io;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Lines of RFC 4180 text. */
public final class Csv {
    private Csv() {}

    public static String line(Object... fields) {
        return Arrays.stream(fields).map(Csv::field).collect(Collectors.joining(",", "", "\n"));
    }

    private static String field(Object value) {
        String text = value.toString();
        // A spreadsheet would run text that begins like a formula.
        if (value instanceof String && text.matches("(?s)[=+\\-@\t\r].*")) {
            text = "'" + text;
        }
        return text.matches("[^\",\r\n]*") ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
}
