package dev.tempter.spark.split;

import dev.tempter.internal.search.Prefix;
import dev.tempter.internal.search.Prefixes;
import java.io.Serializable;
import java.util.List;
import java.util.stream.LongStream;

/** Neighbouring prefixes, as the cells that each enters, for one task to search. */
record PrefixRange(List<int[]> cells) implements Serializable {
    /** At most so many ranges of near equal size, none empty, that hold all the prefixes between them. */
    static List<PrefixRange> cover(List<Prefix> prefixes, int maxRanges) {
        long size = prefixes.size();
        long ranges = Math.min(size, maxRanges);
        return LongStream.range(0, ranges)
                .mapToObj(range -> prefixes.subList((int) (size * range / ranges), (int) (size * (range + 1) / ranges)))
                .map(part -> new PrefixRange(part.stream().map(Prefix::cells).toList()))
                .toList();
    }

    Prefixes prefixes() {
        return Prefixes.of(cells.stream().map(Prefix::of).toList());
    }
}
