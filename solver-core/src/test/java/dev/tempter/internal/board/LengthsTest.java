package dev.tempter.internal.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds the runs to plain bit arithmetic. */
class LengthsTest {
    /** Even lengths small enough for a sum of two to fit a word. */
    private static final long EVEN = 0x15555555L;

    @Property(seed = "1", tries = 300)
    void setOperationsAgreeWithThoseOnBits(@ForAll Random random, @ForAll boolean odd) {
        long first = (random.nextLong() & EVEN) << (odd ? 1 : 0);
        long second = (random.nextLong() & EVEN) << (odd ? 1 : 0);
        Lengths lengths = Lengths.ofBits(first);
        long sums = Arrays.stream(members(second))
                .mapToLong(shift -> first << shift)
                .reduce(0, (a, b) -> a | b);
        int least = random.nextInt(32);
        int most = random.nextInt(32);

        assertThat(lengths.union(Lengths.ofBits(second)).toArray()).isEqualTo(members(first | second));
        assertThat(lengths.without(Lengths.ofBits(second)).toArray()).isEqualTo(members(first & ~second));
        assertThat(lengths.plus(Lengths.ofBits(second)).toArray()).isEqualTo(members(sums));
        assertThat(lengths.within(least, most).toArray()).isEqualTo(members(first & -1L << least & (2L << most) - 1));
        assertThat(lengths.contains(least)).isEqualTo((first >> least & 1) != 0);
    }

    private static int[] members(long bits) {
        return IntStream.range(0, Long.SIZE)
                .filter(bit -> (bits >> bit & 1) != 0)
                .toArray();
    }
}
