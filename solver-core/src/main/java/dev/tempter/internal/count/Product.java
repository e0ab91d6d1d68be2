package dev.tempter.internal.count;

import dev.tempter.internal.work.Meter;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The walks through consecutive blocks, by length. The blocks' counts multiply as polynomials do. They are multiplied by
 * halves, so that a long chain's large numbers meet only near the end.
 */
final class Product {
    /** Receives one block's share of a walk. */
    interface Shares {
        void take(int block, int length, BigInteger rank);
    }

    private final int firstBlock;
    private final List<Product> halves;
    private final SortedMap<Integer, BigInteger> counts;

    /** Of the lengths up to {@code most}; meaningless if the meter stopped. */
    Product(List<SortedMap<Integer, BigInteger>> factors, int most, Meter meter) {
        this(factors, 0, factors.size(), most, meter);
    }

    private Product(List<SortedMap<Integer, BigInteger>> factors, int from, int to, int most, Meter meter) {
        firstBlock = from < to ? from : -1;
        int middle = (from + to) >>> 1;
        if (middle == from) {
            halves = List.of();
            counts = from < to ? factors.get(from) : new TreeMap<>(Map.of(0, BigInteger.ONE));
        } else {
            halves = List.of(
                    new Product(factors, from, middle, most, meter), new Product(factors, middle, to, most, meter));
            counts = multiply(halves.get(0).counts, halves.get(1).counts, most, meter);
        }
    }

    SortedMap<Integer, BigInteger> counts() {
        return counts;
    }

    /** Tells each block, in order, which of its walks is part of the walk with a length and a rank among those of that length. */
    void share(int length, BigInteger rank, Shares shares) {
        if (halves.isEmpty()) {
            if (firstBlock >= 0) {
                shares.take(firstBlock, length, rank);
            }
            return;
        }
        BigInteger rest = rank;
        for (Map.Entry<Integer, BigInteger> first : halves.get(0).counts.entrySet()) {
            BigInteger seconds = halves.get(1).counts.getOrDefault(length - first.getKey(), BigInteger.ZERO);
            BigInteger pairs = first.getValue().multiply(seconds);
            if (rest.compareTo(pairs) < 0) {
                BigInteger[] ranks = rest.divideAndRemainder(seconds);
                halves.get(0).share(first.getKey(), ranks[0], shares);
                halves.get(1).share(length - first.getKey(), ranks[1], shares);
                return;
            }
            rest = rest.subtract(pairs);
        }
        throw new IllegalArgumentException("the rank is not below the count");
    }

    private static SortedMap<Integer, BigInteger> multiply(
            SortedMap<Integer, BigInteger> one, SortedMap<Integer, BigInteger> other, int most, Meter meter) {
        SortedMap<Integer, BigInteger> product = new TreeMap<>();
        for (Map.Entry<Integer, BigInteger> first : one.entrySet()) {
            for (Map.Entry<Integer, BigInteger> second :
                    other.headMap(most - first.getKey() + 1).entrySet()) {
                if (meter.tick()) {
                    return product;
                }
                product.merge(
                        first.getKey() + second.getKey(),
                        first.getValue().multiply(second.getValue()),
                        BigInteger::add);
            }
        }
        return product;
    }
}
