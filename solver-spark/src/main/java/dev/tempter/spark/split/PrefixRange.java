package dev.tempter.spark.split;

import dev.tempter.internal.search.Prefixes;
import java.io.Serializable;
import java.util.List;
import java.util.stream.LongStream;

/** The prefixes numbered from {@code from} up to, but not including, {@code to}. */
record PrefixRange(int depth, long from, long to) implements Prefixes, Serializable {
    /** At most so many ranges of near equal size, none empty, that hold all the prefixes between them. */
    static List<PrefixRange> cover(int depth, long prefixes, int maxRanges) {
        long ranges = Math.min(prefixes, maxRanges);
        return LongStream.range(0, ranges)
                .mapToObj(range -> new PrefixRange(depth, prefixes * range / ranges, prefixes * (range + 1) / ranges))
                .toList();
    }

    @Override
    public boolean claim(long number) {
        return from <= number && number < to;
    }
}
