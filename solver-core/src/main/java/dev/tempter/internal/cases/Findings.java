package dev.tempter.internal.cases;

import dev.tempter.internal.bitboard.Lengths;
import java.util.Arrays;

/** What the lanes have found of the cases of a list beyond a verdict: lengths that have a walk, or the moves of one walk. */
public final class Findings {
    // Each length from the shortest to the reach, in twos, has a walk.
    // So has the longest, which is -1 if none was found.
    private static final int SHORTEST = 0;
    private static final int REACH = 1;
    private static final int LONGEST = 2;
    private static final int FIRST_MOVE = 3;
    private static final int FIELDS = 4;

    private int[] fields = {};
    private byte[] moves = {};
    private int movesUsed;

    /** Forgets what it holds, and makes room for so many cases. */
    public void begin(int cases) {
        movesUsed = 0;
        fields = fields.length < FIELDS * cases ? new int[FIELDS * (cases + cases / 4)] : fields;
    }

    /** Begins with the steps of a case's shortest walk, or -1 if it has none. */
    public void setShortest(int index, int steps) {
        fields[FIELDS * index + SHORTEST] = steps;
        fields[FIELDS * index + REACH] = steps;
        fields[FIELDS * index + LONGEST] = steps;
    }

    /** Takes in a run of lengths that have walks; -1 for both is none. */
    public void addRun(int index, int least, int most) {
        int at = FIELDS * index;
        int apart = (fields[at + REACH] + 2 - least) >> 31;
        fields[at + REACH] = Math.max(fields[at + REACH], most | apart);
        fields[at + LONGEST] = Math.max(fields[at + LONGEST], most);
    }

    /** The end of the run of lengths that begins with the shortest. */
    public int reach(int index) {
        return fields[FIELDS * index + REACH];
    }

    public int longest(int index) {
        return fields[FIELDS * index + LONGEST];
    }

    public Lengths lengths(int index) {
        return longest(index) < 0
                ? Lengths.NONE
                : Lengths.run(fields[FIELDS * index + SHORTEST], reach(index)).union(Lengths.of(longest(index)));
    }

    /** The {@link #lengths} of a word board, as bits. */
    public long bits(int index) {
        int longest = longest(index);
        return (Lengths.runOfBits(fields[FIELDS * index + SHORTEST], reach(index)) | 1L << longest) & ~(longest >> 31);
    }

    /** Makes room in {@link #moves} for a case's walk, which then counts as its longest; returns where that begins. */
    public int reserveWalk(int index, int steps) {
        fields[FIELDS * index + LONGEST] = steps;
        fields[FIELDS * index + FIRST_MOVE] = movesUsed;
        movesUsed += steps;
        if (moves.length < movesUsed) {
            moves = Arrays.copyOf(moves, 2 * movesUsed);
        }
        return movesUsed - steps;
    }

    public byte[] moves() {
        return moves;
    }

    /** Writes the letters of a case's walk. */
    public void copyMoves(int index, byte[] into, int at) {
        System.arraycopy(moves, fields[FIELDS * index + FIRST_MOVE], into, at, longest(index));
    }
}
