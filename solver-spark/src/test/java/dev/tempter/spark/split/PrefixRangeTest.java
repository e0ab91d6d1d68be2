package dev.tempter.spark.split;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tempter.internal.search.Prefix;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PrefixRangeTest {
    @Property(tries = 100)
    void everyPrefixIsInExactlyOneRange(
            @ForAll @IntRange(min = 1, max = 300) int prefixes, @ForAll @IntRange(min = 1, max = 50) int tasks) {
        List<Integer> cells = IntStream.range(0, prefixes).boxed().toList();
        List<PrefixRange> ranges = PrefixRange.cover(
                cells.stream().map(cell -> Prefix.of(new int[] {cell})).toList(), tasks);

        assertThat(ranges)
                .hasSize(Math.min(prefixes, tasks))
                .noneMatch(range -> range.cells().isEmpty());
        assertThat(ranges.stream()
                        .flatMap(range -> range.prefixes().list().stream())
                        .map(prefix -> prefix.cells()[0]))
                .isEqualTo(cells);
    }
}
