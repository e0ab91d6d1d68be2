package dev.tempter.spark.split;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PrefixRangeTest {
    @Property(tries = 100)
    void everyPrefixIsInExactlyOneRange(
            @ForAll @IntRange(min = 1, max = 300) int prefixes, @ForAll @IntRange(min = 1, max = 50) int tasks) {
        List<PrefixRange> ranges = PrefixRange.cover(4, prefixes, tasks);
        assertThat(ranges).hasSize(Math.min(prefixes, tasks));
        for (int prefix = 0; prefix < prefixes; prefix++) {
            int number = prefix;
            assertThat(ranges).filteredOn(range -> range.claim(number)).hasSize(1);
        }
    }
}
