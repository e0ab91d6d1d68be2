package dev.tempter.internal.count;

import dev.tempter.internal.sweep.Numbering;
import dev.tempter.internal.work.Meter;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The walks through two consecutive parts of a maze, whose counts multiply as polynomials do. */
public record Product(Numbering first, Numbering second) implements Numbering.Walks {
    /**
     * The walks of up to {@code most} steps through all the parts; meaningless if the meter stopped. They are multiplied by
     * halves, so that a long chain's large numbers meet only near the end.
     */
    public static Numbering of(List<Numbering> parts, int most, Meter meter) {
        if (parts.size() == 1) {
            return parts.get(0);
        }
        int half = parts.size() / 2;
        Product product = new Product(
                of(parts.subList(0, half), most, meter), of(parts.subList(half, parts.size()), most, meter));
        return new Numbering(product.counts(most, meter), product);
    }

    private SortedMap<Integer, BigInteger> counts(int most, Meter meter) {
        SortedMap<Integer, BigInteger> counts = new TreeMap<>();
        for (Map.Entry<Integer, BigInteger> one : first.counts().entrySet()) {
            for (Map.Entry<Integer, BigInteger> other :
                    second.counts().headMap(most - one.getKey() + 1).entrySet()) {
                if (meter.tick()) {
                    return counts;
                }
                counts.merge(one.getKey() + other.getKey(), one.getValue().multiply(other.getValue()), BigInteger::add);
            }
        }
        return counts;
    }

    /** Walks are numbered by their steps in the first part, then by their walk through it, and then by the rest. */
    @Override
    public int[] walk(int length, BigInteger rank) {
        BigInteger rest = rank;
        for (Map.Entry<Integer, BigInteger> one : first.counts().entrySet()) {
            BigInteger others = second.counts().getOrDefault(length - one.getKey(), BigInteger.ZERO);
            BigInteger pairs = one.getValue().multiply(others);
            if (rest.compareTo(pairs) < 0) {
                BigInteger[] ranks = rest.divideAndRemainder(others);
                return joined(first.walk(one.getKey(), ranks[0]), second.walk(length - one.getKey(), ranks[1]));
            }
            rest = rest.subtract(pairs);
        }
        throw new IllegalArgumentException("the rank is not below the count");
    }

    /** The cells of two walks, of which the second begins where the first ends; none if either has none. */
    public static int[] joined(int[] first, int[] second) {
        if (first.length == 0 || second.length == 0) {
            return new int[0];
        }
        int[] cells = Arrays.copyOf(first, first.length - 1 + second.length);
        System.arraycopy(second, 0, cells, first.length - 1, second.length);
        return cells;
    }
}
