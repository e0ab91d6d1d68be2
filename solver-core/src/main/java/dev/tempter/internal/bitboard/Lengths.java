package dev.tempter.internal.bitboard;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of walk lengths. All walks between two cells have one parity and nearly all lengths in between
 * occur, so the set is held as runs that go up in twos.
 */
public final class Lengths {
    public static final Lengths NONE = new Lengths(new int[0]);

    /** The first and last length of each run, ascending, with a gap between runs. */
    private final int[] runs;

    private Lengths(int[] runs) {
        this.runs = runs;
    }

    /** {@code first}, {@code first + 2} and so on, as far as {@code most}. */
    public static Lengths run(int first, int most) {
        return most < first ? NONE : new Lengths(new int[] {first, most - ((most - first) & 1)});
    }

    public static Lengths of(int length) {
        return run(length, length);
    }

    /** {@link #run} as bits, for lengths below 64. */
    public static long runOfBits(int first, int most) {
        return 0x5555555555555555L << first & -1L >>> ~most;
    }

    /** The greatest length among some bits, or -1. */
    public static int maxOfBits(long bits) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(bits);
    }

    /** The positions of the set bits. */
    public static Lengths ofBits(long bits) {
        Builder builder = new Builder();
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            builder.add(Long.numberOfTrailingZeros(rest));
        }
        return builder.build();
    }

    public boolean isEmpty() {
        return runs.length == 0;
    }

    public int min() {
        return runs[0];
    }

    /** The greatest length, or -1 if there is none. */
    public int max() {
        return isEmpty() ? -1 : runs[runs.length - 1];
    }

    public boolean contains(int length) {
        return length >= 0 && ceiling(length) == length;
    }

    /** The least length that is at least {@code least}, or -1. */
    public int ceiling(int least) {
        for (int i = 0; i < runs.length; i += 2) {
            if (least <= runs[i + 1]) {
                return least <= runs[i] ? runs[i] : least + ((least - runs[i]) & 1);
            }
        }
        return -1;
    }

    public Lengths within(int least, int most) {
        Builder builder = new Builder();
        for (int i = 0; i < runs.length; i += 2) {
            int first = least <= runs[i] ? runs[i] : least + ((least - runs[i]) & 1);
            builder.add(first, Math.min(most, runs[i + 1]));
        }
        return builder.build();
    }

    public Lengths union(Lengths other) {
        Builder builder = new Builder();
        for (int i = 0, j = 0; i < runs.length || j < other.runs.length; ) {
            if (j == other.runs.length || (i < runs.length && runs[i] <= other.runs[j])) {
                builder.add(runs[i], runs[i + 1]);
                i += 2;
            } else {
                builder.add(other.runs[j], other.runs[j + 1]);
                j += 2;
            }
        }
        return builder.build();
    }

    public Lengths without(Lengths other) {
        Builder builder = new Builder();
        for (int i = 0; i < runs.length; i += 2) {
            int first = runs[i];
            for (int j = 0; j < other.runs.length && other.runs[j] <= runs[i + 1]; j += 2) {
                builder.add(first, other.runs[j] - 2);
                first = Math.max(first, other.runs[j + 1] + 2);
            }
            builder.add(first, runs[i + 1]);
        }
        return builder.build();
    }

    /** Every sum of a length of this set and one of the other: the lengths of two walks joined end to end. */
    public Lengths plus(Lengths other) {
        Lengths sums = NONE;
        for (int j = 0; j < other.runs.length; j += 2) {
            Builder shifted = new Builder();
            for (int i = 0; i < runs.length; i += 2) {
                shifted.add(runs[i] + other.runs[j], runs[i + 1] + other.runs[j + 1]);
            }
            sums = sums.union(shifted.build());
        }
        return sums;
    }

    /** The greatest length of this set that a length of the other makes up to {@code total}. There must be one. */
    public int greatestPartOf(int total, Lengths other) {
        int[] rests = other.toArray();
        int[] parts = toArray();
        int index = parts.length - 1;
        while (Arrays.binarySearch(rests, total - parts[index]) < 0) {
            index--;
        }
        return parts[index];
    }

    /** As {@link #plus} over many sets, whose sum can have as many gaps as there are sets. */
    public static Lengths sum(List<Lengths> terms) {
        Lengths solid = of(0);
        BigInteger gapped = BigInteger.ONE;
        for (Lengths term : terms) {
            if (term.runs.length <= 2) {
                solid = solid.plus(term);
            } else {
                solid = solid.plus(of(term.min()));
                gapped = term.spread(gapped);
            }
        }
        Builder offsets = new Builder();
        for (int bit = 0; bit < gapped.bitLength(); bit++) {
            if (gapped.testBit(bit)) {
                offsets.add(2 * bit);
            }
        }
        return offsets.build().plus(solid);
    }

    /** Adds each excess over this set's least length to each member of a bit set, in which bit i stands for 2i. */
    private BigInteger spread(BigInteger bits) {
        BigInteger sums = BigInteger.ZERO;
        for (int i = 0; i < runs.length; i += 2) {
            BigInteger shifted = bits.shiftLeft((runs[i] - min()) / 2);
            int members = (runs[i + 1] - runs[i]) / 2 + 1;
            for (int covered = 1; covered < members; covered *= 2) {
                shifted = shifted.or(shifted.shiftLeft(Math.min(covered, members - covered)));
            }
            sums = sums.or(shifted);
        }
        return sums;
    }

    public int[] toArray() {
        IntArrayList lengths = new IntArrayList();
        for (int i = 0; i < runs.length; i += 2) {
            for (int length = runs[i]; length <= runs[i + 1]; length += 2) {
                lengths.addInt(length);
            }
        }
        return lengths.toIntArray();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lengths lengths && Arrays.equals(runs, lengths.runs);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(runs);
    }

    /** Collects lengths or runs in ascending order of their first length. */
    public static final class Builder {
        private int[] runs = new int[4];
        private int size;

        public void add(int length) {
            add(length, length);
        }

        void add(int first, int most) {
            if (most < first) {
                return;
            }
            int last = most - ((most - first) & 1);
            if (size > 0 && first <= runs[size - 1] + 2) {
                runs[size - 1] = Math.max(runs[size - 1], last);
                return;
            }
            if (size == runs.length) {
                runs = Arrays.copyOf(runs, 2 * size);
            }
            runs[size++] = first;
            runs[size++] = last;
        }

        public Lengths build() {
            return new Lengths(Arrays.copyOf(runs, size));
        }
    }
}
