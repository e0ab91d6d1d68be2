package dev.tempter.internal.bitboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds the sets to plain bit arithmetic. */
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

    @Property(seed = "2", tries = 300)
    void aSumOfManySetsAgreesWithAddingThemInTurn(@ForAll Random random) {
        List<Lengths> terms = Stream.generate(() -> Lengths.ofBits((random.nextLong() & EVEN | 1) << random.nextInt(8)))
                .limit(random.nextInt(1, 6))
                .toList();
        Lengths rest = terms.stream().skip(1).reduce(Lengths.of(0), Lengths::plus);
        int[] totals = terms.get(0).plus(rest).toArray();
        int total = totals[random.nextInt(totals.length)];

        assertThat(Lengths.sum(terms).toArray()).isEqualTo(totals);
        assertThat(Arrays.stream(terms.get(0).toArray())
                        .filter(part -> rest.contains(total - part))
                        .max())
                .hasValue(terms.get(0).greatestPartOf(total, rest));
    }

    @Property(seed = "3", tries = 200)
    void aSumOfLongRunsHasEverySumOfTheirMembers(@ForAll Random random) {
        Lengths first = runs(random);
        Lengths second = runs(random);

        assertThat(first.plus(second).toArray())
                .isEqualTo(Arrays.stream(first.toArray())
                        .flatMap(one -> Arrays.stream(second.toArray()).map(other -> one + other))
                        .distinct()
                        .sorted()
                        .toArray());
    }

    @Property(seed = "4", tries = 300)
    void aRunGoesUpInTwosAcrossWords(@ForAll Random random) {
        int first = random.nextInt(200);
        int most = random.nextInt(-1, 260);

        assertThat(Lengths.run(first, most).toArray())
                .isEqualTo(IntStream.iterate(first, length -> length <= most, length -> length + 2)
                        .toArray());
    }

    private static Lengths runs(Random random) {
        int parity = random.nextInt(2);
        return random.ints(random.nextInt(4), 0, 300)
                .mapToObj(half -> Lengths.run(2 * half + parity, 2 * half + random.nextInt(1, 200)))
                .reduce(Lengths.NONE, Lengths::union);
    }

    private static int[] members(long bits) {
        return IntStream.range(0, Long.SIZE)
                .filter(bit -> (bits >> bit & 1) != 0)
                .toArray();
    }
}
