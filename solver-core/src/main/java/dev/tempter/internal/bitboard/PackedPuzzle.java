package dev.tempter.internal.bitboard;

/**
 * All of a word puzzle but its open cells, packed into a {@code long}, so that a case is two words and no object.
 *
 * <pre>
 *   63 ... 32 | 31 .. 24 | 23 .. 16 | 15 .. 8 | 7 .. 0
 *     steps   |   rows   | columns  |  start  |  door
 * </pre>
 */
public final class PackedPuzzle {

    private PackedPuzzle() {}

    public static long of(int rows, int columns, int start, int door, int steps) {
        return (long) steps << 32 | (rows << 24 | columns << 16 | start << 8 | door);
    }

    /** No maze has this many cells, so a greater T changes no answer. */
    public static int clampSteps(long steps) {
        return (int) Math.min(steps, Integer.MAX_VALUE);
    }

    public static int steps(long header) {
        return (int) (header >>> 32);
    }

    public static int rows(long header) {
        return (int) header >>> 24;
    }

    public static int columns(long header) {
        return (int) header >>> 16 & 0xFF;
    }

    public static int start(long header) {
        return (int) header >>> 8 & 0xFF;
    }

    public static int door(long header) {
        return (int) header & 0xFF;
    }
}
