package dev.tempter.internal.walks;

import dev.tempter.internal.bitboard.Walk;
import dev.tempter.internal.write.LineBuffer;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Writes the lines of one part at a time. They differ only in their moves, so each is a copy of one line. */
final class WalkLines {
    /** The moves in alphabetical order. A packed walk has an index into this for each step, the last step lowest. */
    static final byte[] LETTERS = {'D', 'L', 'R', 'U'};

    private static final int MOVES_PER_BYTE = 4;

    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int[] FOUR_LETTERS = new int[1 << Byte.SIZE];

    static {
        for (int packed = 0; packed < FOUR_LETTERS.length; packed++) {
            for (int move = 0; move < MOVES_PER_BYTE; move++) {
                FOUR_LETTERS[packed] |= LETTERS[packed >> 2 * move & 3] << Byte.SIZE * (MOVES_PER_BYTE - 1 - move);
            }
        }
    }

    private byte[] line = {};
    private int firstMove;
    private int afterMoves;
    private LineBuffer out = new LineBuffer();
    private int capacity;
    private int count;

    void begin(Listing.Frame frame, LineBuffer buffer, int wanted) {
        line = frame.line().clone();
        firstMove = frame.firstMove();
        afterMoves = firstMove + frame.steps();
        out = buffer;
        capacity = wanted;
        count = 0;
    }

    int count() {
        return count;
    }

    /** How many more lines are wanted. */
    int room() {
        return capacity - count;
    }

    /** Sets the first moves. */
    void setMoves(byte[] moves) {
        System.arraycopy(moves, 0, line, firstMove, moves.length);
    }

    /** Sets the last moves to those of a walk through a maze of so many columns. */
    void setEnding(Walk walk, int columns) {
        walk.copyMoves(columns, line, afterMoves - walk.steps());
    }

    /** Sets the move that is made with so many steps left. */
    void setMove(int stepsLeft, byte letter) {
        line[afterMoves - stepsLeft] = letter;
    }

    byte[] moves() {
        return Arrays.copyOfRange(line, firstMove, afterMoves);
    }

    void add() {
        out.put(line);
        count++;
    }

    /** Adds the line with other moves for its last steps, of which there are at least four. */
    void addWithEnding(long packed, int steps) {
        int end = out.length() + afterMoves;
        add();
        byte[] bytes = out.array();
        for (int left = steps; left > MOVES_PER_BYTE; left -= MOVES_PER_BYTE) {
            INTS.set(bytes, end - left, FOUR_LETTERS[(int) (packed >>> 2 * (left - MOVES_PER_BYTE)) & 0xFF]);
        }
        INTS.set(bytes, end - MOVES_PER_BYTE, FOUR_LETTERS[(int) packed & 0xFF]);
    }
}
