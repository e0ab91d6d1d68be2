package dev.tempter.frontend;

import dev.tempter.internal.format.Quoting;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Lines of RFC 4180 text. */
public final class Csv {
    private Csv() {}

    public static String line(Object... fields) {
        return Arrays.stream(fields).map(Csv::field).collect(Collectors.joining(",", "", "\n"));
    }

    private static String field(Object value) {
        return value instanceof String text ? Quoting.csv(text) : value.toString();
    }
}
