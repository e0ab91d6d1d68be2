package dev.tempter.bench.result;

import dev.tempter.internal.read.Quoting;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Writes lines of RFC 4180 text. */
public final class Csv {
    private Csv() {}

    public static String line(Object... fields) {
        return Arrays.stream(fields)
                .map(value -> value instanceof String text ? Quoting.csv(text) : value.toString())
                .collect(Collectors.joining(",", "", "\n"));
    }
}
