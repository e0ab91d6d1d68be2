package dev.tempter.internal.sweep.wide;

import dev.tempter.internal.sweep.Limbs;
import java.math.BigInteger;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a wide sweep keeps for each state: a row of elements, one for each count of even cells. A row lives at an offset
 * in a layer's array. Ranges are inclusive, not empty, and within the row.
 */
sealed interface StateValues {
    /** The words in a row. */
    int words();

    /** Whether any element in the range is set. */
    boolean any(long[] rows, int row, int from, int to);

    /** Adds a range of one row to another, {@code shift} elements further on. */
    void add(long[] source, int sourceRow, int from, int to, long[] target, int targetRow, int shift);

    /** An element is a bit: whether there is a way. */
    record Exists(int words) implements StateValues {
        static Exists of(int elements) {
            return new Exists((elements + Long.SIZE - 1) / Long.SIZE);
        }

        @Override
        public boolean any(long[] rows, int row, int from, int to) {
            long found = 0;
            for (int word = from >> 6; word <= to >> 6; word++) {
                found |= part(rows, row, word, from, to);
            }
            return found != 0;
        }

        @Override
        public void add(long[] source, int sourceRow, int from, int to, long[] target, int targetRow, int shift) {
            for (int word = from >> 6; word <= to >> 6; word++) {
                long bits = part(source, sourceRow, word, from, to);
                int landing = targetRow + word + (shift >> 6);
                long staying = bits << shift;
                long spilling = bits >>> 1 >>> ~shift;
                if (staying != 0) {
                    target[landing] |= staying;
                }
                if (spilling != 0) {
                    target[landing + 1] |= spilling;
                }
            }
        }

        private static long part(long[] rows, int row, int word, int from, int to) {
            int first = Math.max(from, word << 6);
            int last = Math.min(to, word << 6 | 63);
            return rows[row + word] & -1L << first & -1L >>> ~last;
        }
    }

    /** An element is the number of ways, in so many {@link Limbs}. */
    record Counts(int elements, int limbs) implements StateValues {
        @Override
        public int words() {
            return (int) Math.min(Integer.MAX_VALUE / 2, (long) elements * limbs);
        }

        @Override
        public boolean any(long[] rows, int row, int from, int to) {
            long found = 0;
            for (int at = row + from * limbs; at < row + (to + 1) * limbs && found == 0; at++) {
                found = rows[at];
            }
            return found != 0;
        }

        @Override
        public void add(long[] source, int sourceRow, int from, int to, long[] target, int targetRow, int shift) {
            // No element overflows its last limb, so the carry into the next element is always 0.
            int distance = targetRow + shift * limbs - sourceRow;
            long carry = 0;
            for (int at = sourceRow + from * limbs; at < sourceRow + (to + 1) * limbs; at++) {
                long sum = target[at + distance] + source[at] + carry;
                target[at + distance] = sum & Limbs.MASK;
                carry = sum >>> Limbs.BITS;
            }
        }

        /** The elements of the complete walk's row that are not 0, by length. */
        SortedMap<Integer, BigInteger> byLength(long[] row, Window window) {
            SortedMap<Integer, BigInteger> counts = new TreeMap<>();
            for (int element = 0; element < elements; element++) {
                if (any(row, 0, element, element)) {
                    counts.put(window.length(element), Limbs.number(row, element * limbs, limbs));
                }
            }
            return counts;
        }
    }
}
