package dev.tempter.internal.bitboard;

/**
 * The colour bound. The T - 1 cells between a walk's ends alternate in chessboard colour, and the first is not of the start's.
 * So a walk needs (T - 1) / 2 free cells of the start's <em>own</em> colour, and T / 2 of the <em>other</em>.
 */
public final class Colours {
    private Colours() {}

    public static int ownNeeded(int steps) {
        return (steps - 1) >> 1;
    }

    public static int otherNeeded(int steps) {
        return steps >> 1;
    }

    /** The most steps that the free cells of a word board allow, given all cells of the start's colour. */
    public static int mostStepsIn(long free, long ownColour) {
        return mostSteps(Long.bitCount(free & ownColour), Long.bitCount(free & ~ownColour));
    }

    /** The most steps that so many free cells allow. It may have the wrong parity, but is still a bound. */
    public static int mostSteps(int own, int other) {
        return Math.min(2 * own + 2, 2 * other + 1);
    }
}
