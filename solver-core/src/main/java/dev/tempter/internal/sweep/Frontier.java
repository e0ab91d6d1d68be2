package dev.tempter.internal.sweep;

import dev.tempter.internal.bitboard.WideBoard;

/**
 * A state of a wide or narrow sweep, and its successors. Each edge that crosses the frontier has a slot of five bits, twelve to a
 * word: 0 if the walk does not use the edge, {@link #END} if its strand leads to the start or the door, and otherwise
 * one more than the slot of the strand's other end. Unlike brackets, this allows the vertices any order.
 */
public final class Frontier {
    /** The widest frontier that a sweep can hold. */
    public static final int SLOTS = 24;

    /** The first word of the state in which the walk is complete; the second is 0. */
    public static final long DONE = 1L << 62;

    private static final int SLOTS_PER_WORD = 12;
    private static final int BITS = 5;
    private static final int END = 31;
    private static final long LOW_BITS = 0x084210842108421L;

    /** A junction has four edges, and so six pairs of them; or it is left out. */
    private static final int MAX_SUCCESSORS = 7;

    /** Marks a successor that uses the vertex, beside the bits of the outgoing edges that it uses. */
    public static final int USES_VERTEX = 1 << WideBoard.DIRECTIONS;

    private final long[] lows = new long[MAX_SUCCESSORS];
    private final long[] highs = new long[MAX_SUCCESSORS];
    private final int[] choices = new int[MAX_SUCCESSORS];
    private int count;

    /** One bit for each slot in use; see {@link #bitOf}. */
    public static long occupied(long low, long high) {
        return inUse(low) | inUse(high) << 1;
    }

    public static long bitOf(int slot) {
        return 1L << (BITS * (slot % SLOTS_PER_WORD) + slot / SLOTS_PER_WORD);
    }

    /** Adding 15 to the low four bits of a slot carries into the fifth unless they are all 0. */
    private static long inUse(long word) {
        long lowFour = 15 * LOW_BITS;
        return (((word & lowFour) + lowFour) | word) >>> 4 & LOW_BITS;
    }

    /** A state of the first word alone, with each edge in the next slot. */
    public static long shifted(long low) {
        // Partners move too. They are in the slots that are neither 0 nor END, whose complement is 0.
        long partners = inUse(low) & inUse(~low);
        return low == DONE ? DONE : (low + partners) << BITS;
    }

    public long low(int successor) {
        return lows[successor];
    }

    public long high(int successor) {
        return highs[successor];
    }

    public int choice(int successor) {
        return choices[successor];
    }

    /** Works out the successors of a state at a vertex, given the slots of its edges; returns how many there are. */
    public int expand(long stateLow, long stateHigh, boolean terminal, int[] incoming, int[] outgoing) {
        count = 0;
        long low = stateLow;
        long high = stateHigh;
        // The far ends of the strands that arrive. The start and the door each count as having one already.
        int first = terminal ? END : 0;
        int second = 0;
        for (int slot : incoming) {
            int far =
                    (int) (slot < SLOTS_PER_WORD ? low >>> BITS * slot : high >>> BITS * (slot - SLOTS_PER_WORD)) & END;
            if (far != 0) {
                if (second != 0 || first == slot + 1) {
                    return 0; // a third edge, or a loop
                }
                second = first;
                first = far;
                low = withLow(low, slot, 0);
                high = withHigh(high, slot, 0);
            }
        }
        if (second != 0) {
            join(low, high, first, second, USES_VERTEX);
        } else if (first != 0) {
            continueStrand(low, high, first, outgoing);
        } else {
            add(low, high, 0);
            beginStrands(low, high, low == DONE ? 0 : outgoing.length, outgoing);
        }
        return count;
    }

    private void continueStrand(long low, long high, int far, int[] outgoing) {
        for (int edge = 0; edge < outgoing.length; edge++) {
            join(low, high, far, outgoing[edge] + 1, USES_VERTEX | 1 << edge);
        }
    }

    private void beginStrands(long low, long high, int edges, int[] outgoing) {
        for (int edge = 1; edge < edges; edge++) {
            for (int other = 0; other < edge; other++) {
                join(low, high, outgoing[edge] + 1, outgoing[other] + 1, USES_VERTEX | 1 << edge | 1 << other);
            }
        }
    }

    /** Makes two ends partners. {@link #END} names no slot, so writing to it changes nothing. */
    private void join(long low, long high, int one, int other, int choice) {
        if (one != END || other != END) {
            add(
                    withLow(withLow(low, one - 1, other), other - 1, one),
                    withHigh(withHigh(high, one - 1, other), other - 1, one),
                    choice);
        } else if ((low | high) == 0) {
            add(DONE, 0, choice);
        }
    }

    private void add(long low, long high, int choice) {
        lows[count] = low;
        highs[count] = high;
        choices[count++] = choice;
    }

    private static long withLow(long word, int slot, int value) {
        return with(word, slot, value, (slot - SLOTS_PER_WORD) >> 31);
    }

    private static long withHigh(long word, int slot, int value) {
        return with(word, slot - SLOTS_PER_WORD, value, ((SLOTS_PER_WORD - 1 - slot) & (slot - SLOTS)) >> 31);
    }

    /** Sets a slot if {@code inThisWord} is all ones; a branch here would be a coin toss. */
    private static long with(long word, int slot, int value, int inThisWord) {
        return (word & ~((long) (END & inThisWord) << BITS * slot)) | (long) (value & inThisWord) << BITS * slot;
    }
}
