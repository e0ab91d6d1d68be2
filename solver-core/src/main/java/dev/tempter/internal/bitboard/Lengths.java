package dev.tempter.internal.bitboard;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A set of walk lengths. All walks between two cells have one parity and nearly all lengths in between occur, so a set is
 * a few <i>runs</i> that go up in twos.
 *
 * @param bits a bit for each length; nobody changes them once they are handed over
 */
public record Lengths(BitSet bits) {
    public static final Lengths NONE = new Lengths(new BitSet());

    private static final long EVEN = 0x5555555555555555L;

    /** {@code first}, {@code first + 2} and so on, as far as {@code most}. */
    public static Lengths run(int first, int most) {
        if (most < first) {
            return NONE;
        }
        long[] words = Bits.create(most + 1);
        Arrays.fill(words, first / Long.SIZE, words.length, EVEN << (first & 1));
        words[first / Long.SIZE] &= -1L << first;
        words[most / Long.SIZE] &= -1L >>> ~most;
        return new Lengths(BitSet.valueOf(words));
    }

    public static Lengths of(int length) {
        return run(length, length);
    }

    /** {@link #run} as one word, for lengths below 64. */
    public static long runOfBits(int first, int most) {
        return EVEN << first & -1L >>> ~most;
    }

    /** The greatest length in one word, or -1. */
    public static int maxOfBits(long word) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(word);
    }

    public static Lengths ofBits(long... words) {
        return new Lengths(BitSet.valueOf(words));
    }

    public boolean isEmpty() {
        return bits.isEmpty();
    }

    public int min() {
        return ceiling(0);
    }

    /** The greatest length, or -1 if there is none. */
    public int max() {
        return bits.length() - 1;
    }

    public boolean contains(int length) {
        return length >= 0 && bits.get(length);
    }

    /** The least length that is at least {@code least}, or -1. */
    public int ceiling(int least) {
        return bits.nextSetBit(least);
    }

    public Lengths within(int least, int most) {
        BitSet kept = bits.get(0, Math.max(0, Math.min(most, max()) + 1));
        kept.clear(0, Math.max(0, least));
        return new Lengths(kept);
    }

    public Lengths union(Lengths other) {
        BitSet both = copyOfBits();
        both.or(other.bits);
        return new Lengths(both);
    }

    public Lengths without(Lengths other) {
        BitSet rest = copyOfBits();
        rest.andNot(other.bits);
        return new Lengths(rest);
    }

    /** {@link BitSet#clone} would trim the original, which other threads may be reading. */
    private BitSet copyOfBits() {
        return bits.get(0, bits.length());
    }

    /** The lengths of walks that are joined end to end, one from each of the sets, of which there is at least one. */
    public static Lengths sum(List<Lengths> terms) {
        int half = terms.size() / 2;
        return half == 0 ? terms.get(0) : sum(terms.subList(0, half)).plus(sum(terms.subList(half, terms.size())));
    }

    /** Every sum of a length of this set and one of the other. */
    Lengths plus(Lengths other) {
        if (isEmpty() || other.isEmpty()) {
            return NONE;
        }
        if (isOneRun() && other.isOneRun()) {
            return run(min() + other.min(), max() + other.max());
        }
        Lengths gaps = run(other.min(), other.max() + 2).without(other);
        long[] own = bits.toLongArray();
        long[] sums = Bits.create(max() + other.max() + 1);
        for (int first = other.min(); first >= 0; first = other.ceiling(gaps.ceiling(first))) {
            int span = gaps.ceiling(first) - first;
            long[] spread = Arrays.copyOf(own, sums.length);
            for (int covered = 2; covered < span; covered *= 2) {
                addShifted(spread, spread, Math.min(covered, span - covered));
            }
            addShifted(sums, spread, first);
        }
        return ofBits(sums);
    }

    private boolean isOneRun() {
        return 2 * (bits.cardinality() - 1) == max() - min();
    }

    /** It goes from the top down, so the two may be the same. */
    private static void addShifted(long[] target, long[] source, int by) {
        for (int word = target.length - 1; word >= by / Long.SIZE; word--) {
            target[word] |= Bits.wordAt(source, word * Long.SIZE - by);
        }
    }

    /** The greatest length of this set that a length of the other makes up to {@code total}. There must be one. */
    public int greatestPartOf(int total, Lengths other) {
        int part = bits.previousSetBit(total - other.min());
        while (part > 0 && !other.contains(total - part)) {
            part = bits.previousSetBit(part - 1);
        }
        return part;
    }

    public int[] toArray() {
        return bits.stream().toArray();
    }
}
