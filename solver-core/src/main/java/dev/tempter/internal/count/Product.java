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
    private Product() {}

    /** The counts up to a length, of at least one factor; meaningless if the meter stopped. */
    static SortedMap<Integer, BigInteger> of(List<SortedMap<Integer, BigInteger>> factors, int most, Meter meter) {
        int half = factors.size() / 2;
        return half == 0
                ? factors.get(0)
                : multiply(
                        of(factors.subList(0, half), most, meter),
                        of(factors.subList(half, factors.size()), most, meter),
                        most,
                        meter);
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
